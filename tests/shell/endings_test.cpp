#include "shell/sharing/sending.h"
#include "store/replays.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

class Endings : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(Languages, Endings, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Endings, AVictoryHasAShortSceneThatLeadsToTheResultsByItself) {
  for (const auto& [file, caption] :
       {std::pair("rules-2/invaders-two-players-win.json", "Earth is safe"),
        std::pair("rules-2/quantum-win.json", "Observed at last")}) {
    Player player(host, GetParam());
    play_stored_run(player, file);
    player.wait(5 * ticks_per_second);
    EXPECT_TRUE(player.sees(caption));
    player.wait(3 * ticks_per_second);
    give_no_name(player);
    EXPECT_TRUE(player.sees("A new record!"));
  }
}

TEST(Ending, AKeySkipsTheSceneButHammeredFireDoesNot) {
  TestHost host;
  Player player(host);
  play_stored_run(player, "rules-2/invaders-win.json");
  player.hurries = true;
  for (int press = 0; press < 20; ++press) {
    player.tap(Key::space);
    player.wait(8);
  }
  EXPECT_TRUE(player.sees("Skip"));
  player.hurries = false;
  player.tap(Key::space);
  EXPECT_TRUE(player.sees("Play again"));
}

TEST(Ending, AgainIsOnePressWithinHalfASecondEvenAfterARecord) {
  TestHost host;
  Player player(host);
  crash_until_over(player, open_new_run(player, game_named("quantum"), {.seed = 2}));
  while (player.shell.top_screen().traits().is_gameplay) player.wait(1);
  player.hurries = true;
  player.wait(ticks_per_second / 2);
  ASSERT_TRUE(player.sees("A new record!"));
  player.tap(Key::enter);
  EXPECT_TRUE(player.shell.top_screen().traits().is_gameplay);
}

TEST_P(Endings, TheEndScreenSaysHowFarTheRunIsFromTheBest) {
  Player player(host, GetParam());
  const auto crash = [&](std::uint32_t seed) {
    const Status result =
        crash_until_over(player, open_new_run(player, game_named("quantum"), {.seed = seed}));
    player.wait(200);
    return result.score;
  };
  const std::int64_t first = crash(2);
  const std::int64_t lead = crash(3) - first;
  ASSERT_NE(lead, 0);
  EXPECT_TRUE(player.sees(player.shell.context().tr(
      lead > 0 ? Phrase("{0} ahead of your best") : Phrase("{0} behind your best"),
      std::abs(lead))));
}

TEST_P(Endings, TheKeyboardOnTheScreenIsOnlyForAPadOrAFingerAndHasTheLanguagesLetters) {
  const std::map<std::string_view, std::string> letters{{"en", "W"}, {"ru", "Ж"}, {"tr", "Ğ"}};
  const std::string& letter = letters.at(GetParam().code);
  for (const Size window : {Size{1280, 720}, Size{390, 844}}) {
    Player player(host, GetParam());
    player.shell.handle(WindowResized{window});
    player.shell.open(ask_for_name(player.shell.context()).opens);
    EXPECT_FALSE(player.sees(letter));
    player.tap(Button::down);
    player.click(letter);
    player.tap(Button::start);
    EXPECT_THAT(player.shell.context().settings().names, ElementsAre(letter));
    host.memory.files.clear();
  }
}

TEST(Ending, APhonesOwnKeyboardTakesThePlaceOfOurs) {
  struct Phone : TestHost {
    bool ask_for_text(const TextRequest& request) override {
      asked.push_back(request.label);
      return true;
    }
    std::vector<std::string> asked;
  } phone;
  Player player(phone);
  player.shell.context().device = Device::touch;
  player.shell.open(ask_for_name(player.shell.context()).opens);
  EXPECT_THAT(phone.asked, ElementsAre("Your name"));
  EXPECT_FALSE(player.sees("W"));
  player.shell.handle(AnswerEvent{" Ann 😀\nand far too much"});
  EXPECT_THAT(player.shell.context().settings().names, ElementsAre("Ann 😀and f"));
  EXPECT_FALSE(phone.typing);
}

TEST(Ending, FalseStartsAreNotListedAndPushOutNoReplay) {
  TestHost host;
  Player player(host);
  const auto fly_and_restart = [&](int ticks) {
    player.wait(ticks);
    player.tap(Key::escape);
    player.click("Restart");
  };
  open_new_run(player, game_named("quantum"), {.seed = 2});
  fly_and_restart(6 * ticks_per_second);
  for (int start = 1; start <= 2 * recent_replay_count; ++start) fly_and_restart(start);
  player.tap(Key::escape);
  player.click("Leave");
  player.click("Replays");
  EXPECT_EQ(std::ranges::count(player.read(), "Abandoned"), 1);
  EXPECT_TRUE(player.sees("0:06.0"));
}

}  // namespace
}  // namespace quartet
