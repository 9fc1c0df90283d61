#include "app/headless_run.h"
#include "shell/scores/daily.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "text/json.h"

namespace quartet {
namespace {

class TruthfulScreens : public InEachLanguage {
 protected:
  TruthfulScreens() { host.clock = 1'798'200'000; }  // 2026-12-25, at noon.

  static const Game& race() { return game_named("quantum"); }
  HighScores table(int board = 0) {
    return must(race().boards()[board].table.load(host.storage()));
  }

  static void reach_the_end_screen(Player& player, const SetupOptions& options = {.seed = 3}) {
    crash_until_over(player, open_new_run(player, race(), options));
    player.wait(200);
  }

  static void watch_bot(Player& player, std::string_view game, RunFlags flags) {
    auto bot =
        must(HeadlessRun::start(game_named(game), {}, {.bot = Skill::expert}, {.inputs = true}));
    for (int tick = 0; tick < 200; ++tick) bot.step();
    quartet::Run run = bot.run();
    run.flags() = flags;
    player.shell.handle(FileEvent{TextFile{"replay", print_replay(run.replay(0))}});
    player.wait(20);
  }
};
INSTANTIATE_TEST_SUITE_P(, TruthfulScreens, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(TruthfulScreens, TheViewerNamesARunsHelpAndEndsOnItsResult) {
  for (const Size window : {Size{844, 390}, Size{390, 844}}) {
    Player player(host, GetParam());
    player.shell.handle(WindowResized{window});
    watch_bot(player, "bricks", {});
    EXPECT_FALSE(player.sees("Practice or a bot"));
    player.tap(Key::escape);
    watch_bot(player, "bricks", {.origin = Origin::practice, .rewound = true, .slowed = true});
    for (const char* mark : {"Verified", "Practice or a bot", "Rewound", "Slowed"})
      EXPECT_TRUE(player.sees(mark)) << mark;
    EXPECT_FALSE(player.sees("Unfinished"));
    player.wait(200);
    EXPECT_TRUE(player.sees("Unfinished"));
  }
}

TEST_P(TruthfulScreens, ARunThatWasTakenOverIsCalledPracticeWhilePausedAndWhenPlayedAgain) {
  Player player(host, GetParam());
  watch_bot(player, "quantum", {});
  player.click("Take over");
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("Practice is not ranked"));
  player.tap(Key::escape);
  player.hold(Key::w, 6000);
  EXPECT_TRUE(player.sees("Practise again"));
  EXPECT_FALSE(host.typing);
}

TEST_P(TruthfulScreens, ARewoundDailyRunIsMarkedInTheDailyMenu) {
  Player player(host, GetParam());
  player.click("Daily");
  player.tap(Key::enter);
  player.wait(200);
  player.tap(Key::escape);
  EXPECT_FALSE(player.sees("Practice is not ranked"));
  player.click("Rewind");
  player.click("Rewind");
  player.wait(20);
  player.click("Play from here");
  player.wait(5);
  player.tap(Key::escape);
  player.click("Leave");
  EXPECT_TRUE(player.sees("Practice run"));
}

TEST_P(TruthfulScreens, AfterMidnightAgainAndRestartPlayTheNewDaysChallenge) {
  Player player(host, GetParam());
  const int day = today(host);
  const auto saved_day = [&] {
    player.wait(5);
    player.tap(Key::escape);
    const Replay replay = load_autosaves(host.storage(), race().rule_sets()).runs.at(0).save.replay;
    return std::pair(replay.flags.day, replay.setup->at("seed").get<int>());
  };
  crash_until_over(player,
                   open_play(player, play_daily_challenge(player.shell.context(), race(), day)));
  player.wait(200);
  player.tap(Key::enter);
  host.clock += seconds_per_day;
  player.click("Play again");
  EXPECT_EQ(saved_day(), std::pair(day + 1, 20261226));
  host.clock += seconds_per_day;
  player.click("Restart");
  EXPECT_EQ(saved_day(), std::pair(day + 2, 20261227));
}

TEST_P(TruthfulScreens, ASlowerWinWithRewindIsComparedWithTheBestWithRewind) {
  host.memory.files["supaplex/progress.json"] =
      R"({"format":"quartet-supaplex-progress","version":2,
      "wins":{"level":["first-spark"],"best_ticks":[60],"help":[1]}})";
  Player player(host, GetParam());
  const PlayScreen& level = open_new_run(player, game_named("supaplex"), {.level = 1});
  player.tap(Key::space);
  player.wait(5);
  player.hold(Key::backspace, 20);
  win_level(player, level);
  player.wait(100);
  EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Best with rewind: {0}"), "0:01.0")));
}

TEST_P(TruthfulScreens, TheLastNameIsRememberedForEveryTableAndCanBeCorrected) {
  {
    Player player(host, GetParam());
    reach_the_end_screen(player);
    player.type("Әлм");
    player.tap(Key::enter);
    player.click("Change the name");
    player.type("Ғалымұлы");
    player.tap(Key::enter);
    EXPECT_TRUE(player.sees("Play again"));
  }
  Player player(host, GetParam());
  reach_the_end_screen(player, {.seed = 3, .mode = "endless"});
  for (const int board : {0, 1}) EXPECT_THAT(table(board).at(0).names, ElementsAre("Ғалымұлы"));
}

TEST_P(TruthfulScreens, NoNameIsAskedForOutsideTheTopTenOrForAScoreOfZero) {
  ASSERT_TRUE(
      race().boards().front().table.save(host.storage(), HighScores(10, {{"Old"}, 1'000'000})));
  Player player(host, GetParam());
  reach_the_end_screen(player);
  EXPECT_TRUE(player.sees("Play again"));
  EXPECT_FALSE(host.typing);

  const PlayScreen& battle = open_new_run(player, game_named("invaders"), {.seed = 3});
  while (!battle.run().over()) player.wait(1);
  player.wait(200);
  EXPECT_TRUE(player.sees("Play again"));
  EXPECT_FALSE(host.memory.files.contains("invaders/scores-1.json"));
}

TEST_P(TruthfulScreens, EnterAndTheFooterStillMeanDoneAfterTheMouseHasUsedTheKeyboard) {
  for (const bool by_footer : {false, true}) {
    Player player(host, GetParam());
    reach_the_end_screen(player, {.seed = 3, .mode = by_footer ? "endless" : "campaign"});
    player.click("!");
    player.point(PointerEvent::Phase::moved, {100, 220});
    if (by_footer) {
      const std::string done = player.shell.context().tr(Phrase("Done"));
      const auto words = player.shell.inspect();
      const auto footer = std::ranges::find(words.rbegin(), words.rend(), done, &DrawnText::text);
      ASSERT_TRUE(style::footer.contains(footer->area.centre()));
      player.point(PointerEvent::Phase::pressed, footer->area.centre());
    } else {
      player.tap(Key::enter);
    }
    EXPECT_TRUE(player.sees("Play again"));
    EXPECT_THAT(table(by_footer ? 1 : 0).at(0).names, ElementsAre("!"));
  }
}

TEST(Notices, AreShownAtOnceAndApartAndKeepToTheEdgeDuringPlay) {
  TestHost host;
  Player player(host);
  const auto post_two = [&] {
    player.shell.context().notices.post({"Warning", "its cause"});
    player.shell.context().notices.post({"News"});
  };
  const auto area_of = [&](const std::string& text) {
    const auto words = player.shell.inspect();
    const auto found = std::ranges::find(words, text, &DrawnText::text);
    return found == words.end() ? Rect{} : found->area;
  };
  post_two();
  EXPECT_FALSE(area_of("its cause").empty());
  EXPECT_GT(area_of("News").y, area_of("its cause").bottom());

  player.open(game_named("invaders"), {.seed = 3});
  post_two();
  EXPECT_FALSE(area_of("Warning").empty());
  EXPECT_EQ(area_of("its cause").y, area_of("Warning").y);
  EXPECT_LT(area_of("News").bottom(), 30);
  player.wait(3 * ticks_per_second);
  EXPECT_EQ(player.shell.context().notices.showing(), nullptr);
}

}  // namespace
}  // namespace quartet
