#include "app/headless_run.h"
#include "model/unfinished_runs.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "text/durations.h"
#include "text/json.h"

namespace quartet {
namespace {

class TruthfulScreens : public InEachLanguage {
 protected:
  TruthfulScreens() { host.clock = 1'798'200'000; }  // 2026-12-25, at noon.

  static const Game& race() { return game_named("quantum"); }
  HighScores table(int board = 0) { return must(race().boards[board].table.load(host.storage())); }

  static void reach_the_end_screen(Player& player, const SetupOptions& options = {.seed = 3}) {
    crash_until_over(player, open_new_run(player, race(), options));
    player.wait(200);
    give_no_name(player);
  }

  void leave_a_race() {
    Player player(host);
    player.open(race(), {.seed = 3});
    player.hold(Key::a, 10);
  }

  static const PlayScreen& continue_race(Player& player) {
    Context& context = player.shell.context();
    return open_play(player,
                     continue_run(context, shown(race()), autosaves_of(context, race()).at(0)));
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
    EXPECT_FALSE(player.sees("Practice, demo or bot"));
    player.tap(Key::escape);
    watch_bot(player, "bricks", {.origin = Origin::practice, .assisted = true, .slowed = true});
    for (const char* mark : {"Verified", "Practice, demo or bot", "Assisted", "Slowed"})
      EXPECT_TRUE(player.sees(mark)) << mark;
    EXPECT_FALSE(player.sees("Unfinished"));
    player.wait(200);
    EXPECT_TRUE(player.sees("Unfinished"));
  }
}

TEST_P(TruthfulScreens, TheViewerEndsOnTheFinalScoreClearOfItsBar) {
  Player player(host, GetParam());
  const TextFile file{"replay", fixture("v1/short-replays/quantum.json")};
  const Status result = must(parse_replay(file)).result;
  player.shell.handle(FileEvent{file});
  player.wait(static_cast<int>(result.ticks) + 20);
  EXPECT_THAT(player.read(), Contains(std::to_string(result.score)));
}

TEST_P(TruthfulScreens, ARunThatWasTakenOverIsCalledPracticeWhilePausedAndWhenPlayedAgain) {
  Player player(host, GetParam());
  watch_bot(player, "quantum", {});
  player.click("Take over");
  player.tap(Key::escape);
  EXPECT_TRUE(player.sees("Practice is not ranked"));
  player.tap(Key::escape);
  player.hold(Key::d, 30'000);
  EXPECT_TRUE(player.sees("Practise again"));
  EXPECT_FALSE(host.typing);
}

TEST_P(TruthfulScreens, TheOtherGamesCallAnotherGoAfterATakeOverPracticeToo) {
  for (const std::string_view game : {"invaders", "supaplex"}) {
    Player player(host, GetParam());
    const SetupOptions options = game == "supaplex"
                                     ? SetupOptions{.level_file = TextFile{"map", "O\n.\n@"}}
                                     : SetupOptions{.seed = 3};
    const PlayScreen& play = open_play(
        player,
        shown(game_named(game))
            .play(player.shell.context(),
                  quartet::Run(must(game_named(game).start(options)), {Origin::taken_over})));
    player.tap(Key::space);
    while (!play.run().over()) player.wait(1);
    player.wait(200);
    player.click("Practise again");
    player.tap(Key::escape);
    EXPECT_TRUE(player.sees("Practice is not ranked")) << game;
  }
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
  EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Best with help: {0}"), "0:01.0")));
}

TEST_P(TruthfulScreens, OnlyAWinWithRewindHasAMarkBesideItsTime) {
  for (const bool rewinds : {false, true}) {
    Player player(host, GetParam());
    const PlayScreen& level = open_new_run(player, game_named("supaplex"), {.level = 1});
    player.tap(Key::space);
    player.wait(5);
    if (rewinds) player.hold(Key::backspace, 20);
    win_level(player, level);
    player.wait(100);
    const auto words = player.shell.inspect();
    const auto time =
        std::ranges::find(words, format_duration(level.run().status().ticks), &DrawnText::text);
    ASSERT_NE(time, words.end());
    Canvas beside({32, time->area.height});
    beside.draw(player.shell.picture(), {-time->area.right(), -time->area.y});
    EXPECT_EQ(std::ranges::count(beside.pixels(), ink::blue[3]) > 0, rewinds);
  }
}

TEST_P(TruthfulScreens, AWinIsCalledUnsavedOnlyUntilItIsStored) {
  Player player(host, GetParam());
  const PlayScreen& level = open_new_run(player, game_named("supaplex"), {.level = 1});
  host.disk_full = true;
  win_level(player, level);
  player.wait(100);
  EXPECT_TRUE(player.sees("Not saved yet"));
  host.disk_full = false;
  player.wait(2 * ticks_per_second);
  EXPECT_FALSE(player.sees("Not saved yet"));
  EXPECT_TRUE(player.sees("Your first win here"));
}

TEST_P(TruthfulScreens, LeavingARunThatEndedInAnotherWindowDoesNotCallItSaved) {
  for (const bool ends_elsewhere : {false, true}) {
    host.memory.files.clear();
    leave_a_race();
    Player idle(host, GetParam());
    continue_race(idle);
    if (ends_elsewhere) {
      Player playing(host);
      crash_until_over(playing, continue_race(playing));
    }
    idle.tap(Key::escape);
    idle.click("Leave");
    EXPECT_EQ(idle.sees("Saved. You can continue later."), !ends_elsewhere);
  }
}

TEST_P(TruthfulScreens, ARunThatDidBetterInAnotherWindowSaysSo) {
  leave_a_race();
  Player first(host, GetParam());
  Player second(host, GetParam());
  const PlayScreen& better = continue_race(first);
  const PlayScreen& worse = continue_race(second);
  second.hold(Key::w, 40);  // Any turn does, if it ends sooner than flying straight on.
  const std::int64_t best = crash_until_over(first, better).score;
  ASSERT_LT(crash_until_over(second, worse).score, best);
  second.wait(200);
  EXPECT_TRUE(second.sees("This run has a better result"));
  EXPECT_FALSE(host.typing);
}

TEST_P(TruthfulScreens, ARecordGetsTheNameLastTypedNotTheOneOnItsTablesNewestLine) {
  ASSERT_TRUE(race().boards.front().table.save(host.storage(), {{{"Old"}, 1}}));
  Player player(host, GetParam());
  reach_the_end_screen(player, {.seed = 3, .mode = "endless"});
  player.click("Change the name");
  player.type("Ada");
  reach_the_end_screen(player);
  EXPECT_THAT(table().at(0).names, ElementsAre("Ada"));
}

TEST_P(TruthfulScreens, TheLastNameIsRememberedForEveryTableAndCanBeCorrected) {
  {
    Player player(host, GetParam());
    reach_the_end_screen(player);
    player.click("Change the name");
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
      race().boards.front().table.save(host.storage(), HighScores(10, {{"Old"}, 1'000'000})));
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

TEST_P(TruthfulScreens, EnterAndTheFooterMeanDoneWhereverTheMouseHasMoved) {
  for (const bool by_footer : {false, true}) {
    Player player(host, GetParam());
    reach_the_end_screen(player, {.seed = 3, .mode = by_footer ? "endless" : "campaign"});
    player.click("Change the name");
    player.type("!");
    player.point(PointerEvent::Phase::moved, {100, 220});
    if (by_footer) {
      const std::string done = player.shell.context().tr(Phrase("Done"));
      const auto words = player.shell.inspect();
      const auto footer = std::ranges::find(words.rbegin(), words.rend(), done, &DrawnText::text);
      ASSERT_TRUE(player.stage().footer().contains(footer->area.centre()));
      player.point(PointerEvent::Phase::pressed, footer->area.centre());
    } else {
      player.tap(Key::enter);
    }
    EXPECT_TRUE(player.sees("Play again"));
    EXPECT_THAT(table(by_footer ? 1 : 0).at(0).names, ElementsAre("!"));
  }
}

TEST(Notices, AreShownAtOnceAndApartAndAreSmallAndBriefDuringPlay) {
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
  EXPECT_EQ(area_of("News").height, Font::small().glyph_size().height);
  EXPECT_GE(area_of("Warning").y, area_of("Level 1").bottom()) << "the HUD stays in sight";
  player.wait(3 * ticks_per_second);
  EXPECT_EQ(player.shell.context().notices.showing(), nullptr);
}

}  // namespace
}  // namespace quartet
