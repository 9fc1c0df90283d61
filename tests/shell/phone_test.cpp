#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>
#include <typeindex>

#include "app/opening.h"
#include "games/supaplex/screens/ending.h"
#include "shell/sharing/sending.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

constexpr double least_css_pixels = 44;
// The smaller of the phones, and the larger without its notch and its home bar.
constexpr std::array<Size, 4> phones{{{360, 640}, {640, 360}, {390, 763}, {750, 369}}};

// As in a browser, which has the phone's own keyboard.
class PhoneHost : public TestHost {
 public:
  bool ask_for_text(const TextRequest& /*request*/) override { return true; }
  bool can_quit() const override { return false; }
};

// Reading the screen also checks that its text fits.
void expect_targets_to_suit(Player& player, Size phone) {
  const std::string screen = fmt::format("{}", fmt::join(player.read(), " | "));
  const Rect picture = player.shell.top_screen().stage();
  const double scale =
      std::min(1.0 * phone.width / picture.width, 1.0 * phone.height / picture.height);
  for (const Rect target : player.shell.targets()) {
    SCOPED_TRACE(fmt::format("{}x{} at {}, {} on a phone of {}x{}: {}", target.width, target.height,
                             target.x, target.y, phone.width, phone.height, screen));
    EXPECT_GE(std::min(target.width, target.height) * scale, least_css_pixels);
    EXPECT_TRUE(target.overlap(picture) == target) << "it is not wholly in the picture";
  }
}

void expect_to_suit_every_phone(Player& player, bool also_upright = true) {
  for (const Size phone : phones) {
    if (phone.height > phone.width && !also_upright) continue;
    player.take_phone(phone);
    EXPECT_FALSE(player.sees("Turn your phone on its side to play this game"));
    expect_targets_to_suit(player, phone);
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
      expect_targets_to_suit(player, phone);
    }
  }
  EXPECT_GE(kinds_of_screen.size(), 20U);
}

TEST_P(Phones, ShowEachGamesMenuAndScoresEitherWayUp) {
  for (const char* id : {"supaplex", "quantum", "invaders"}) {
    Player player(host, GetParam());
    player.take_phone(phones[0]);
    player.open(game_named(id));
    expect_to_suit_every_phone(player);
    if (!player.sees("High scores")) continue;
    player.click("High scores");
    for (int table = 0; table < 4; ++table) {
      expect_to_suit_every_phone(player);
      player.click("Next table");
    }
  }
}

TEST_P(Phones, SuitEveryScreenBehindTheGamesMenus) {
  using Path = std::vector<const char*>;
  for (const auto& [id, path] : std::vector<std::pair<const char*, Path>>{
           {"supaplex", {"New game", "My levels"}},
           {"supaplex", {"Load game"}},
           {"supaplex",
            {"Level packs", "Classic school", "More", "Edit a copy", "Menu", "Size and goal"}},
           {"supaplex", {"Level packs", "Classic school", "Play"}},
           {"supaplex", {"Level editor", "New level"}},
           {"supaplex", {"Settings", "Controls", "More", "Menus"}},
           {"quantum", {"Trials"}},
           {"quantum", {"How to play"}},
           {"invaders", {"Practice"}}}) {
    Player player(host, GetParam());
    player.take_phone(phones[1]);
    player.open(game_named(id));
    for (const char* step : path) {
      player.click(step);
      expect_to_suit_every_phone(player, /*also_upright=*/false);
    }
  }
}

TEST_P(Phones, ShowVictoriesAndTheirResultsEitherWayUp) {
  for (const char* file :
       {"rules-2/invaders-two-players-win.json", "rules-2/quantum-win.json",
        "rules-2/quantum-gold-1.json", "rules-2/bricks-loss.json", "rules-1/supaplex-level-01.json",
        "rules-1/supaplex-stone-on-hero.json"}) {
    Player player(host, GetParam());
    player.take_phone(phones[1]);
    play_stored_run(player, file);
    for (const int seconds : {5, 8}) {
      player.wait(seconds * ticks_per_second);
      expect_to_suit_every_phone(player);
    }
  }
  Player player(host, GetParam());
  player.take_phone(phones[1]);
  player.shell.open(supaplex::make_ending(player.shell.context()));
  expect_to_suit_every_phone(player);
}

TEST_P(Phones, ShowAChallengeEitherWayUp) {
  Player player(host, GetParam());
  player.take_phone(phones[1]);
  const Replay run = must(parse_replay({"run", fixture("v1/short-replays/bricks.json")}));
  share_run(player.shell.context(), game_named("bricks"), run, "Ayşe");
  player.click("Paste");
  player.wait(3 * ticks_per_second);
  expect_to_suit_every_phone(player);
  player.click("Watch");
  expect_to_suit_every_phone(player);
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
    expect_to_suit_every_phone(player);
    player.shell.handle(BackPressed{});
    expect_to_suit_every_phone(player);
    player.click("Controls");
    expect_to_suit_every_phone(player);
    for (const TouchButton& button : play.touch_buttons()) {
      const Binding& binding = *std::ranges::find(play.bindings(), button.action, &Binding::action);
      EXPECT_THAT(player.read(), Contains(player.shell.context().tr(binding.label)));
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
  expect_to_suit_every_phone(player, /*also_upright=*/false);
  player.click("Fill");
  player.click(player.shell.targets()[1].centre());
  expect_to_suit_every_phone(player, /*also_upright=*/false);
  player.click(player.shell.targets()[3].centre());
  player.click(player.shell.targets()[0].centre());
  player.click("Save");
  EXPECT_EQ(host.memory.files["supaplex/levels/level-002.txt"], "@CCCE\n");
}

TEST(Phone, ADoubleTapDoesNotActOnAScreenOfAnotherScale) {
  PhoneHost host;
  Player player(host);
  player.take_phone(phones[1]);
  player.click("Replays");
  player.hurries = true;
  player.click("Back");
  EXPECT_EQ(player.shell.depth(), 2);
}

TEST(Phone, ResultsHaveNoButtonWhereAThumbWasTappingTheMagnet) {
  PhoneHost host;
  Player player(host);
  player.take_phone(phones[0]);
  play_stored_run(player, "rules-2/bricks-loss.json");
  player.wait(ticks_per_second);
  player.click(style::footer.centre());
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
