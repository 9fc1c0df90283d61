#include "games/supaplex/files/progress.h"
#include "model/unfinished_runs.h"
#include "store/replays.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

// Two `Player`s on one host are two windows on one data folder.
class NothingLost : public testing::Test {
 protected:
  static const Game& race() { return game_named("quantum"); }
  HighScores table() { return must(race().boards.front().table.load(host.storage())); }
  std::vector<Autosave> autosaves(const Game& game = race()) {
    return load_autosaves(host.storage(), game.rule_sets).runs;
  }

  void leave_a_run(const Game& game = race()) {
    Player player(host);
    player.open(game, {.seed = 3});
    player.hold(Key::a, 10);
    player.wait(50);
  }

  const PlayScreen& continue_run(Player& player, const Game& game = race()) {
    return open_play(
        player, quartet::continue_run(player.shell.context(), shown(game), autosaves(game).at(0)));
  }

  TestHost host;
};

TEST_F(NothingLost, ARecordOnAFullDiskIsNotCalledOneAndIsStoredOnceThereIsRoom) {
  leave_a_run();
  Player player(host);
  const PlayScreen& play = continue_run(player);
  host.disk_full = true;
  const Status end = crash_until_over(player, play);
  player.wait(200);
  EXPECT_TRUE(player.sees("Not saved yet"));
  EXPECT_FALSE(player.sees("A new record!"));
  EXPECT_EQ(autosaves().size(), 1);
  player.click("Change the name");
  player.type("Ada");
  player.tap(Key::enter);

  host.disk_full = false;
  player.wait(2 * ticks_per_second);
  EXPECT_TRUE(player.sees("Everything is saved now"));
  EXPECT_TRUE(player.sees("A new record!"));
  ASSERT_EQ(table().size(), 1);
  EXPECT_EQ(table()[0].score, end.score);
  EXPECT_THAT(table()[0].names, ElementsAre("Ada"));
  EXPECT_EQ(record_replay_files(host.storage(), "quantum").size(), 1);
  EXPECT_EQ(recent_replay_files(host.storage(), "quantum").size(), 1);
  EXPECT_THAT(autosaves(), IsEmpty());
}

TEST_F(NothingLost, AWinOnAFullDiskIsStoredAsTheProgramEnds) {
  {
    Player player(host);
    const PlayScreen& play = open_new_run(player, game_named("supaplex"), {.level = 1});
    host.disk_full = true;
    win_level(player, play);
    player.wait(100);
    EXPECT_TRUE(player.sees("Not saved yet"));
    host.disk_full = false;
  }
  EXPECT_EQ(must(supaplex::load_progress(host.storage())).levels_won(), 1);
}

TEST_F(NothingLost, ARestartOnAFullDiskLeavesTheSavedRun) {
  leave_a_run();
  const auto files = host.memory.files;
  host.disk_full = true;
  {
    Player player(host);
    continue_run(player);
    player.tap(Key::escape);
    player.click("Restart");
    player.wait(400);
  }
  EXPECT_EQ(host.memory.files, files);
}

TEST_F(NothingLost, ARunLeftOnAFullDiskIsNotCalledSaved) {
  leave_a_run();
  Player player(host);
  continue_run(player);
  host.disk_full = true;
  player.hold(Key::a, 60);
  player.tap(Key::escape);
  player.click("Leave");
  EXPECT_FALSE(player.sees("Saved. You can continue later."));
}

TEST_F(NothingLost, AnAutosaveIsNeverReplacedByOneWithoutItsInputs) {
  leave_a_run();
  host.largest_write = host.memory.files.at(autosaves().at(0).file).size() + 20;
  {
    Player player(host);
    continue_run(player);
    for (int turn = 0; turn < 40; ++turn) player.hold(turn % 2 == 0 ? Key::a : Key::d, 3);
  }
  EXPECT_TRUE(autosaves().at(0).save.replay.inputs);
}

TEST_F(NothingLost, ProgressThatAFullDiskRefusedSurvivesResumingTheOlderSave) {
  leave_a_run();
  Player player(host);
  host.disk_full = true;
  for (const int ticks : {100, 5}) {
    continue_run(player);
    player.hold(Key::d, ticks);
    player.tap(Key::escape);
    player.click("Leave");
  }
  host.disk_full = false;
  player.wait(2 * ticks_per_second);
  EXPECT_THAT(autosaves(),
              Contains(testing::ResultOf(
                  [](const Autosave& saved) { return saved.save.replay.result.ticks; }, 160)));
}

TEST_F(NothingLost, ARunRewoundFromItsLossIsSavedWhileItWaitsForAKey) {
  const Game& game = game_named("supaplex");
  Player player(host);
  player.open(game, {.level_file = TextFile{"map", "O\n.\n@"}});
  player.tap(Key::space);
  player.wait(150);
  EXPECT_THAT(autosaves(game), IsEmpty());
  player.tap(Key::down);
  player.tap(Key::enter);
  player.wait(300);
  player.click("Play from here");
  player.wait(2);
  EXPECT_EQ(autosaves(game).size(), 1);
}

TEST_F(NothingLost, ABackgroundAutosaveThatFailsAfterARewindIsTriedAgainAndLeavesNoTwin) {
  const Game& game = game_named("supaplex");
  for (const bool reports_late : {false, true}) {
    SCOPED_TRACE(reports_late);
    host.memory.files.clear();
    host.reports_late = reports_late;
    leave_a_run(game);
    const auto files = host.memory.files;
    Player player(host);
    player.killed = true;
    continue_run(player, game);
    host.disk_full = true;
    player.hold(Key::backspace, 10);
    player.hold(Key::right, 20);
    player.wait(6 * ticks_per_second);
    EXPECT_TRUE(player.shell.context().has_pending_writes());
    EXPECT_EQ(host.memory.files, files);

    host.disk_full = false;
    player.wait(2 * ticks_per_second);
    ASSERT_EQ(autosaves(game).size(), 1);
    EXPECT_TRUE(autosaves(game)[0].save.replay.flags.assisted);
    EXPECT_GT(autosaves(game)[0].save.replay.result.ticks, 5 * ticks_per_second);
  }
}

TEST_F(NothingLost, AWinGetsItsReplayAtTheNextLaunchIfOnlyItsTimeWasStored) {
  {
    Player player(host);
    player.killed = true;
    win_level(player, open_new_run(player, game_named("supaplex"), {.level = 1}));
  }
  ASSERT_EQ(host.memory.files.erase("supaplex/records/first-spark.json"), 1);
  const Player next_launch(host);
  EXPECT_EQ(record_replay_files(host.storage(), "supaplex").size(), 1);
}

TEST_F(NothingLost, ARunThatEndsAlikeInTwoWindowsIsARecordInBoth) {
  leave_a_run();
  Player first(host);
  Player second(host);
  const PlayScreen& one = continue_run(first);
  const PlayScreen& other = continue_run(second);
  crash_until_over(first, one);
  ++host.clock;
  crash_until_over(second, other);
  second.wait(200);
  give_no_name(second);
  EXPECT_TRUE(second.sees("A new record!"));
  EXPECT_EQ(table().size(), 1);
}

TEST_F(NothingLost, AnIdleWindowDoesNotOverwriteWhatAnotherHasPlayed) {
  for (const Game* game : all_games()) {
    leave_a_run(*game);
    {
      Player idle(host);
      continue_run(idle, *game);
      {
        Player playing(host);
        continue_run(playing, *game);
        playing.tap(Key::space);
        playing.hold(Key::d, 40);
      }
      idle.wait(400);
    }
    ASSERT_EQ(autosaves(*game).size(), 1) << game->id();
    EXPECT_EQ(autosaves(*game)[0].save.replay.result.ticks, 100) << game->id();
  }
}

TEST_F(NothingLost, AnIdleWindowDoesNotBringBackARunThatAnotherHasFinished) {
  leave_a_run();
  {
    Player idle(host);
    continue_run(idle);
    Player playing(host);
    crash_until_over(playing, continue_run(playing));
  }
  EXPECT_THAT(autosaves(), IsEmpty());
}

TEST_F(NothingLost, ARunTakenTwoWaysIsSavedBothWaysAndEntersTheTableOnce) {
  leave_a_run();
  Player first(host);
  Player second(host);
  const PlayScreen& one_way = continue_run(first);
  const PlayScreen& other_way = continue_run(second);
  first.hold(Key::a, 8);
  second.hold(Key::d, 12);
  for (Player* player : {&first, &second}) {
    player->tap(Key::escape);
    player->tap(Key::escape);
  }
  EXPECT_EQ(autosaves().size(), 2);

  const std::int64_t one_score = crash_until_over(first, one_way).score;
  const std::int64_t other_score = crash_until_over(second, other_way).score;
  EXPECT_NE(one_score, other_score);
  EXPECT_THAT(table(),
              ElementsAre(testing::Field(&HighScore::score, std::max(one_score, other_score))));
}

TEST_F(NothingLost, ASettingChangedInOneWindowSurvivesAChangeInAnother) {
  Player first(host);
  Player second(host);
  const auto rebind_in = [](Player& player, const std::string& name) {
    player.shell.context().change_settings(
        [&](Settings& settings) { settings.controls.push_back({name, {29}}); });
  };
  rebind_in(first, "bricks.shoot");
  second.shell.context().set_volumes(2, 3);
  rebind_in(second, "invaders.fire");
  first.shell.context().set_language(languages.back());
  const Settings stored = must(load_settings(host.storage()));
  EXPECT_EQ(stored.controls.size(), 2);
  EXPECT_EQ(stored.music_volume, 2);
  EXPECT_EQ(stored.language, "tr");
}

TEST_F(NothingLost, ARecordOrAWinIsStoredOnTheTickThatDecidesIt) {
  Player racer(host);
  racer.killed = true;
  crash_until_over(racer, open_new_run(racer, race(), {.seed = 3}));
  EXPECT_EQ(table().size(), 1);
  Player digger(host);  // Its launcher finds the ended run, and must not enter it again.
  digger.killed = true;
  win_level(digger, open_new_run(digger, game_named("supaplex"), {.level = 1}));
  EXPECT_EQ(must(supaplex::load_progress(host.storage())).levels_won(), 1);
  EXPECT_EQ(table().size(), 1);
  EXPECT_THAT(autosaves(), IsEmpty());
  racer.wait(200);
  EXPECT_EQ(recent_replay_files(host.storage(), "quantum").size(), 1);
}

TEST_F(NothingLost, AnEndedRunWhoseRecordWasNeverStoredGetsItAtTheNextLaunch) {
  {
    Player player(host);
    player.killed = true;
    crash_until_over(player, open_new_run(player, race(), {.seed = 3}));
  }
  std::erase_if(host.memory.files,
                [](const auto& file) { return !file.first.starts_with("quantum/kept/"); });
  EXPECT_FALSE(Player(host).sees("Continue"));
  EXPECT_EQ(table().size(), 1);
}

TEST_F(NothingLost, ARewindAfterTheLastLifeLeavesTheRecordAndGoesOnAsPractice) {
  Player player(host);
  const PlayScreen& play = open_new_run(player, race(), {.seed = 3});
  const Status end = crash_until_over(player, play);
  player.tap(Key::backspace);
  EXPECT_TRUE(player.sees("Your result stands. Playing on from there is practice."));
  player.click("Rewind");
  player.wait(100);
  player.hold(Key::a, 20);
  crash_until_over(player, play);
  player.wait(200);
  EXPECT_TRUE(player.sees("Practice is not ranked"));
  EXPECT_THAT(table(), ElementsAre(testing::Field(&HighScore::score, end.score)));
  player.click("Change the name");
  player.type("Ada");
  EXPECT_THAT(table().at(0).names, ElementsAre("Ada"));
}

TEST_F(NothingLost, ADeletedTableOrProgressComesBackFromItsCopy) {
  for (const std::string file : {"bricks/scores.json", "supaplex/progress.json"})
    host.memory.files[file + ".copy"] = fixture("data-folder/" + file);
  Player player(host);
  EXPECT_TRUE(player.sees("Rules 1: 75"));
  EXPECT_TRUE(player.sees("Won: 1 of 28"));
  EXPECT_TRUE(player.sees("A file was lost or damaged. Its last good copy is now in use."));
  EXPECT_EQ(host.memory.files.at("bricks/scores.json"), fixture("data-folder/bricks/scores.json"));
}

TEST_F(NothingLost, AClockPastTheYear9999SpoilsNoTable) {
  host.memory.files["quantum/scores-campaign.json"] = replaced(
      fixture("data-folder/quantum/scores-campaign.json"), "1798273959", "999999999999999");
  host.clock = 999'999'999'999'999;
  Player player(host);
  crash_until_over(player, open_new_run(player, race(), {.seed = 3, .rules = 1}));
  EXPECT_EQ(must(race().boards.front().table.under_rules(1).load(host.storage())).size(), 2);
  EXPECT_EQ(player.shell.context().notices.showing(), nullptr);
}

}  // namespace
}  // namespace quartet
