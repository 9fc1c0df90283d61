#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "app/games.h"
#include "model/daily.h"
#include "model/unfinished_runs.h"
#include "shell/launcher/run_list.h"
#include "store/replays.h"
#include "support/checks.h"
#include "support/play_throughs.h"
#include "support/player.h"
#include "text/json.h"

namespace quartet {
namespace {

// Plays any of the games for a while, with varying inputs.
void fiddle(Player& player, int seconds) {
  for (int second = 0; second < seconds; ++second) {
    player.tap(Key::space);
    player.hold(second % 2 == 0 ? Key::d : Key::a, 10);
    player.wait(50);
  }
}

Replay kept_replay(Host& host, const Game& game) {
  const Autosaves kept = load_autosaves(host.storage(), game.rule_sets);
  EXPECT_EQ(kept.runs.size(), 1);
  return kept.runs.at(0).save.replay;
}

bool verifies(const Replay& replay) {
  auto cursor = must(open_replay(all_games(), replay));
  while (cursor.index()) {
  }
  return !cursor.mismatch();
}

class EveryGame : public testing::TestWithParam<const Game*> {
 protected:
  static const Game& game() { return *GetParam(); }

  // The launcher opens on the cabinet of the game that was played last.
  static void enter(Player& player) { player.tap(Key::enter); }

  Ticks ticks_now(Player& player) {
    player.shell.handle(FocusLost{});
    return kept_replay(host, game()).result.ticks;
  }

  TestHost host;
};
INSTANTIATE_TEST_SUITE_P(, EveryGame, testing::ValuesIn(all_games().begin(), all_games().end()),
                         [](const auto& each) { return std::string(each.param->id()); });

TEST_P(EveryGame, KeepsARunWhenTheWindowClosesAndGoesOnWithItsReplayWhole) {
  {
    Player player(host);
    player.open(game(), {.seed = 5});
    fiddle(player, 2);
  }
  EXPECT_EQ(kept_replay(host, game()).result.ticks, 120);
  {
    Player player(host);
    EXPECT_TRUE(player.sees("Continue"));
    enter(player);
    if (shown(game()).has_menu) player.click("Continue");
    fiddle(player, 1);
  }
  const Replay replay = kept_replay(host, game());
  EXPECT_EQ(replay.result.ticks, 180);
  EXPECT_TRUE(replay.flags.sets_record());
  EXPECT_TRUE(verifies(replay));
}

TEST_P(EveryGame, ShowsAKeyPressOnTheVeryNextFrame) {
  const auto next_picture = [&](Key key) {
    TestHost fresh;
    Player player(fresh);
    player.open(game(), {.seed = 5});
    player.tap(Key::z);
    player.wait(30);
    player.press(key);
    EXPECT_TRUE(player.shell.frame(Microseconds(16'667)));
    return player.shell.picture();
  };
  EXPECT_FALSE(next_picture(Key::d) == next_picture(Key::z));
}

TEST_P(EveryGame, LosesAtMostFiveSecondsToAKill) {
  Player player(host);
  player.open(game(), {.seed = 5});
  fiddle(player, 7);
  player.killed = true;
  EXPECT_EQ(kept_replay(host, game()).result.ticks, 5 * ticks_per_second);
}

TEST_P(EveryGame, RewindsToTheVeryStartEvenAfterAResume) {
  {
    Player player(host);
    player.open(game(), {.seed = 5});
    fiddle(player, 8);
  }
  Player player(host);
  enter(player);
  if (shown(game()).has_menu) player.click("Continue");
  player.tap(Button::left_shoulder);
  if (player.sees("Rewind?")) player.click("Rewind");
  player.wait(70);
  player.hold(Key::backspace, 300);
  EXPECT_EQ(ticks_now(player), 0);
  EXPECT_FALSE(kept_replay(host, game()).flags.sets_record());
}

TEST_P(EveryGame, RewindsFromThePauseMenuByPointerAlone) {
  Player player(host);
  player.open(game(), {.seed = 5});
  fiddle(player, 3);
  player.tap(Key::escape);
  player.click("Rewind");
  if (player.sees("Rewind?")) player.click("Rewind");
  player.wait(50);
  player.click("Play from here");
  player.wait(10);
  EXPECT_EQ(ticks_now(player), 130);
  EXPECT_TRUE(verifies(kept_replay(host, game())));
}

TEST_P(EveryGame, KeepsTheLastTwentyReplaysAndARestartSendsTheRunThere) {
  Player player(host);
  player.open(game(), {.seed = 5});
  for (int run = 1; run <= recent_replay_count + 2; ++run) {
    player.hold(Key::d, run);
    player.tap(Key::escape);
    player.click("Restart");
  }
  const auto files = recent_replay_files(host.storage(), game().id());
  ASSERT_EQ(files.size(), recent_replay_count);
  EXPECT_EQ(must(parse_replay({"", host.memory.files[files.front()]})).result.ticks, 3);
  player.hold(Key::d, 7);
  EXPECT_EQ(ticks_now(player), 7);
}

TEST_P(EveryGame, ShowsADroppedReplayExportsItAndLetsItBeTakenOverAsPractice) {
  const std::string file = fixture(fmt::format("v1/replays/{}.json", game().id()));
  Player player(host);
  player.shell.handle(FileEvent{TextFile{"dropped.json", file}});
  player.wait(120);
  EXPECT_TRUE(player.sees("Verified"));
  player.click("Export");
  EXPECT_THAT(host.exported, ElementsAre(testing::Pair(StartsWith("quartet-"), file)));
  player.click("Take over");
  fiddle(player, 1);
  EXPECT_EQ(ticks_now(player), 180);
  EXPECT_FALSE(kept_replay(host, game()).flags.sets_record());
  EXPECT_TRUE(verifies(kept_replay(host, game())));
}

class Runs : public InEachLanguage {
 protected:
  Runs() { host.clock = 1'798'200'000; }  // 2026-12-25, at noon.

  static void crash_to_the_last_life(Player& player) {
    player.press(Key::d);
    for (int second = 0; second < 200 && !player.sees("Your name"); ++second) player.wait(60);
    player.release(Key::d);
    player.wait(60);
  }
};
INSTANTIATE_TEST_SUITE_P(, Runs, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(Runs, AskOnceBeforeRewindingAScoreGameWhichThenSetsNoRecord) {
  Player player(host, GetParam());
  player.open(game_named("quantum"), {.seed = 3});
  player.wait(200);
  player.tap(Key::backspace);
  player.click("Cancel");
  player.tap(Key::backspace);
  EXPECT_TRUE(player.sees("This becomes a practice run and will not be ranked."));
  player.tap(Key::enter);  // A second press by mistake costs nothing.
  EXPECT_FALSE(player.sees("Rewind?"));
  player.tap(Key::backspace);
  player.click("Rewind");
  player.wait(100);
  EXPECT_TRUE(player.sees("Press any key"));
  player.hold(Key::backspace, 10);
  EXPECT_FALSE(player.sees("Rewind?"));
  crash_to_the_last_life(player);
  EXPECT_TRUE(player.sees("Practice is not ranked"));
  EXPECT_THAT(record_replay_files(host.storage(), "quantum"), IsEmpty());
  EXPECT_THAT(load_autosaves(host.storage(), game_named("quantum").rule_sets).runs, IsEmpty());
}

TEST_P(Runs, AskBeforeARestartOnlyOnceThereIsSomethingToLose) {
  const Game& game = game_named("bricks");
  Player player(host, GetParam());
  player.open(game, {.seed = 3});
  const auto restart_after = [&](int seconds) {
    player.wait(seconds * ticks_per_second);
    player.tap(Key::escape);
    player.click("Restart");
  };
  restart_after(2);
  EXPECT_FALSE(player.sees("Cancel"));
  restart_after(20);
  EXPECT_TRUE(player.sees("This run will end and will not be ranked."));
  player.tap(Key::enter);
  EXPECT_EQ(kept_replay(host, game).result.ticks, 20 * ticks_per_second);
  player.click("Restart");
  player.tap(Key::down);
  player.tap(Key::enter);
  player.wait(5);
  player.tap(Key::escape);
  EXPECT_EQ(kept_replay(host, game).result.ticks, 5);
}

TEST_P(Runs, SayOnLeavingThatTheyAreKept) {
  Player player(host, GetParam());
  player.open(game_named("invaders"), {.seed = 3});
  player.wait(60);
  player.tap(Key::escape);
  player.click("Leave");
  EXPECT_TRUE(player.sees("Saved. You can continue later."));
}

TEST_P(Runs, KeepARecordsReplayWhichCanBeWatchedFromItsTable) {
  Player player(host, GetParam());
  player.open(game_named("quantum"), {.seed = 3});
  crash_to_the_last_life(player);
  give_no_name(player);
  player.click("Change the name");
  player.type("Ada");
  player.tap(Key::enter);
  player.tap(Key::escape);
  for (const std::string& file : recent_replay_files(host.storage(), "quantum"))
    host.memory.remove(file);
  player.click("High scores");
  player.click("Ada");
  player.wait(20);
  EXPECT_TRUE(player.sees("Verified"));
  player.tap(Key::escape);
  host.memory.remove(record_replay_files(host.storage(), "quantum").at(0));
  player.click("Ada");
  EXPECT_TRUE(player.sees("No replay was saved"));
}

TEST_P(Runs, AreListedAndPlayedAtAnySpeedStepByStepOrFromAnywhere) {
  for (const Game* game : all_games())
    host.memory.files[fmt::format("{}/replays/1.json", game->id())] =
        fixture(fmt::format("v1/replays/{}.json", game->id()));
  for (const Size window : {Size{844, 390}, Size{390, 844}}) {
    Player player(host, GetParam());
    player.shell.handle(WindowResized{window});
    const auto is_at = [&](const std::string& time) {
      EXPECT_THAT(player.read(), Contains(StartsWith(time + "/")));
    };
    player.click("Replays");
    player.tap(Key::left);
    player.read();
    player.tap(Key::enter);
    player.tap(Key::down, 5);
    player.wait(120);
    is_at("0:00.5");
    player.tap(Key::up, 9);
    player.wait(15);
    is_at("0:04.5");
    player.tap(Key::right);
    player.wait(1);
    is_at("0:10.7");  // A fiftieth of the whole further on.
    player.tap(Key::space);
    player.tap(Key::left, 4);
    player.wait(10);
    is_at("0:10.6");
    player.tap(Key::right, 7);
    is_at("0:10.8");
    player.hold(Key::backspace, 60);
    is_at("0:09.8");
    const Rect timeline = player.shell.targets().front();
    player.click({timeline.x + 1, timeline.centre().y});
    player.wait(1);
    is_at("0:00.0");
  }
}

TEST_P(Runs, ThatWereRewoundAndLostAreListedSoAndCannotBeTakenOverAtTheirEnd) {
  {
    Player player(host, GetParam());
    player.open(game_named("quantum"), {.seed = 3});
    player.wait(200);
    player.tap(Key::backspace);
    player.click("Rewind");
    player.wait(100);
    crash_to_the_last_life(player);
  }
  Player player(host, GetParam());
  player.click("Replays");
  EXPECT_TRUE(player.sees("Lost"));
  EXPECT_TRUE(player.sees("Assisted"));
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees(player.shell.context().tr(Phrase("Checking: {0}%"), 0)));
  player.tap(Key::up, 4);
  player.wait(300);
  player.tap(Key::t);
  EXPECT_TRUE(player.sees("The run has already ended"));
}

TEST_P(Runs, SayWhyAFileCannotBeWatchedOrIsNotTrue) {
  Player player(host, GetParam());
  player.shell.handle(FileEvent{TextFile{"photo.png", "\x89PNG"}});
  EXPECT_TRUE(player.sees("This file cannot be opened."));
  EXPECT_TRUE(player.sees(player.shell.context().tr(
      Phrase("{}: this is no level, replay, backup or share code"), "photo.png")));
  player.wait(500);
  player.shell.handle(FileEvent{TextFile{
      "a.json", replaced(fixture("v1/replays/supaplex.json"), "\"score\":", "\"score\":1")}});
  player.wait(30);
  EXPECT_TRUE(player.sees("Mismatch"));
  player.tap(Key::up, 4);
  player.wait(600);
  EXPECT_FALSE(player.sees("Won"));  // A result that the inputs do not give is not shown.
}

TEST(DroppedFile, ThatIsABrokenLevelGetsItsOwnGamesCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"#####\n#@x*#\n#####\n", "a.txt:2:3: unknown glyph 'x'"},
      {"title: My first level\n", "a.txt:1:1: there is no map"},
      {"..86..\n.*E...\n", "a.txt:1:1: the map has no hero"},
      {"title: \xD8\xE0\n@*E\n", "a.txt:1:8: this is not UTF-8 text"},
      {"# one more\n2 4 x\n", "a.txt:2:5: a block's number is a whole one"},
      {"Dear Ada,\nsee you at 8: bring tea.\n",
       "a.txt: this is no level, replay, backup or share code"},
      {std::string("GIF89a\0\n#@\n", 11), "a.txt: this is no level, replay, backup or share code"},
      {"{\n\"a\":\n8\n}", "a.txt: this is not a quartet-replay file"}};
  for (const auto& [bytes, cause] : cases) {
    TestHost host;
    Player player(host);
    player.shell.handle(FileEvent{TextFile{"a.txt", bytes}});
    EXPECT_THAT(player.read(), Contains(StartsWith(cause)));
  }
}

TEST(Autosave, OfAnOrdinaryGameOutlivesPracticeAndADailyEvent) {
  TestHost host;
  const Game& game = game_named("bricks");
  for (const int level : {1, 5}) {
    Player player(host);
    player.open(game, {.level = level});
    fiddle(player, 2);
    host.clock += 10;
  }
  Player player(host);
  player.shell.open(play_event(player.shell.context(), game, today(host)));
  fiddle(player, 1);
  player.tap(Key::escape);
  player.click("Leave");
  player.tap(Key::enter);
  player.tap(Key::down, 2);
  player.tap(Key::enter);
  player.wait(5);
  host.clock += 10;
  player.tap(Key::escape);
  const auto kept = load_autosaves(host.storage(), game_named("bricks").rule_sets).runs;
  ASSERT_EQ(kept.size(), 3);
  EXPECT_EQ(kept[0].save.replay.result.ticks, 125);
  EXPECT_EQ(kept[1].save.replay.flags.origin, Origin::practice);
  EXPECT_EQ(kept[2].save.replay.flags.origin, Origin::daily);
}

TEST(Autosave, ThatIsDamagedIsMovedAsideAndReportedOnce) {
  TestHost host;
  host.memory.files["invaders/kept/a.json"] = "{";
  EXPECT_TRUE(Player(host).sees("invaders/kept/a.json: the file is cut short"));
  EXPECT_EQ(Player(host).shell.context().notices.showing(), nullptr);
  EXPECT_EQ(host.memory.files.at("invaders/kept/a.json.damaged-1"), "{");
}

}  // namespace
}  // namespace quartet
