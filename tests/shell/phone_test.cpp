#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <typeindex>

#include "app/opening.h"
#include "support/phones.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

constexpr int density = 2;
// The smaller of the phones, and the larger without its notch and its home bar.
constexpr std::array<Size, 4> phones{{{360, 640}, {640, 360}, {390, 763}, {750, 369}}};

// Reading the screen also checks that its text fits.
void expect_targets_to_suit(Player& player) {
  SCOPED_TRACE(fmt::format("{}", fmt::join(player.read(), " | ")));
  expect_targets_to_suit_a_finger(player, density);
}

void expect_to_suit_every_phone(Player& player) {
  for (const Size phone : phones) {
    player.take_phone(phone, density);
    expect_targets_to_suit(player);
  }
}

class Phones : public testing::TestWithParam<Language> {
 protected:
  void SetUp() override { stock_files(); }
  void stock_files() {
    host.memory.files = released_files();
    host.memory.files["invaders/progress.json"] =
        R"({"format": "quartet-invaders-progress", "version": 1, "level": 9, "hard_level": 2})";
  }

  PhoneHost host;
};
INSTANTIATE_TEST_SUITE_P(, Phones, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Phones, HaveOnlyTargetsThatAFingerCanHitWhereverTapsLead) {
  std::set<std::type_index> kinds_of_screen;
  for (int visit = 0; visit < 24 && !HasFailure(); ++visit) {
    const Size phone = phones[visit % 2];
    stock_files();
    host.is_fragile = visit % 4 < 2;
    Player player(host, GetParam());
    player.take_phone(phone);
    Random random(visit);
    for (int tap = 0; tap < 24 && !HasFailure(); ++tap) {
      const std::vector<Rect> targets = player.shell.targets();
      const Screen& screen = player.shell.top_screen();
      kinds_of_screen.insert(typeid(screen));
      const int count = static_cast<int>(targets.size());
      if (count == 0) break;
      // The first tap goes round the launcher, and the others fall where they may.
      player.click(targets[tap == 0 ? visit / 2 % count : random.below(count)].centre());
      player.wait(2);
      expect_targets_to_suit(player);
    }
  }
  EXPECT_GE(kinds_of_screen.size(), 20U);
}

TEST_P(Phones, ExplainEveryTouchButtonUnderPauseAndControls) {
  for (const auto& [id, options] : std::vector<std::pair<const char*, SetupOptions>>{
           {"supaplex", {.level_file = TextFile{"jumble.txt", fixture("classic/jumble.txt")}}},
           {"quantum", {.seed = 1}},
           {"invaders", {.seed = 1}},
           {"invaders", {.players = 2}},
           {"bricks", {.seed = 1}}}) {
    Player player(host, GetParam());
    player.take_phone(phones[1]);
    const PlayScreen& play = open_new_run(player, game_named(id), options);
    player.shell.handle(BackPressed{});
    expect_to_suit_every_phone(player);
    player.click("Controls");
    expect_to_suit_every_phone(player);
    for (const TouchButton& button : play.touch_buttons()) {
      const Binding& binding = *std::ranges::find(play.bindings(), button.action, &Binding::action);
      EXPECT_TRUE(player.sees(binding.label.english()));
    }
    player.click("Keys and gamepad");
    EXPECT_TRUE(player.sees("Keyboard"));
    expect_to_suit_every_phone(player);
  }
}

TEST_P(Phones, PickTheEditorsObjectsAndToolsFromDialogs) {
  Player player(host, GetParam());
  player.take_phone(phones[1]);
  must(prepare_editing(TextFile{"own", "@:::E"}, std::nullopt))(player.shell);
  player.click(player.shell.targets()[2].centre());
  expect_to_suit_every_phone(player);
  player.click("Fill");
  player.click(player.shell.targets()[1].centre());
  expect_to_suit_every_phone(player);
  player.click(player.shell.targets()[3].centre());
  player.click(player.shell.targets()[0].centre());
  player.click("Save");
  EXPECT_EQ(host.memory.files["supaplex/levels/level-002.txt"], "@CCCE\n");
}

TEST(Phone, ADoubleTapDoesNotActOnAScreenOfAnotherScale) {
  PhoneHost host;
  Player player(host);
  player.take_phone(phones[1]);
  open_new_run(player, game_named("quantum"), {.seed = 1});
  const Size in_play = player.stage().size();
  const std::vector<TouchButton> buttons = player.shell.touch_buttons();
  player.click(std::ranges::find(buttons, action::pause, &TouchButton::action)->place.centre());
  ASSERT_NE(player.stage().size(), in_play);
  player.hurries = true;
  player.click("Leave");
  EXPECT_EQ(player.shell.depth(), 3);
}

TEST(Phone, ResultsHaveNoButtonWhereAThumbWasTappingTheMagnet) {
  PhoneHost host;
  Player player(host);
  player.take_phone(phones[0]);
  play_stored_run(player, "rules-2/bricks-loss.json");
  player.wait(ticks_per_second);
  player.click(player.stage().footer().centre());
  EXPECT_TRUE(player.sees("Game over"));
}

TEST(Phone, TheFirstTouchOnAScreenForAMouseHitsWhatItWasAimedAt) {
  TestHost host;
  Player player(host);
  player.click("Settings");
  player.uses_finger = true;
  player.click("Back up, restore");
  EXPECT_TRUE(player.sees("Restore"));
}

}  // namespace
}  // namespace quartet
