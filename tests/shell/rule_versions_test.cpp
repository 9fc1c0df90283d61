#include <array>

#include "app/headless_run.h"
#include "model/unfinished_runs.h"
#include "shell/marble.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "support/player.h"

namespace quartet {
namespace {

// Two releases of one game take turns on one data folder.
class RuleVersions : public testing::Test {
 protected:
  Player old_release() { return Player(host, std::nullopt, old_games_); }
  Player new_release(std::optional<Language> language = std::nullopt) {
    return Player(host, language, new_games_);
  }

  Save autosave() { return load_autosaves(host.storage(), game.rule_sets).runs.at(0).save; }

  void leave_an_old_run() {
    Player player = old_release();
    player.open(old_game, {.seed = 7});
    player.hold(Key::right, 200);
  }

  static void continue_run(Player& player) {
    player.tap(Key::enter);
    player.click("Continue");
  }

  // Ends on the end screen's menu.
  static void roll_to_the_goal(Player& player) {
    player.hold(Key::right, marble::Released::goal + 200);
    give_no_name(player);
  }

  static std::optional<Mismatch> mismatch_in(const Game& release, const Replay& replay) {
    auto cursor = must(ReplayCursor::open(replay, release.rule_sets));
    while (cursor.index()) {
    }
    return cursor.mismatch();
  }

  HighScores scores_under(int rules) {
    return must(game.boards.front().table.under_rules(rules).load(host.storage()));
  }

  TestHost host;
  marble::Marble<marble::Released> old_game;
  marble::Marble<marble::Rules, marble::SlowRules> game;

 private:
  std::array<const Frontend*, 1> old_games_{&old_game};
  std::array<const Frontend*, 1> new_games_{&game};
};

TEST_F(RuleVersions, NewFieldsChangeNoByteOfAnOldVersionsFiles) {
  const auto file_from = [](const Game& release, auto input_of_tick) {
    quartet::Run run(must(release.start({.seed = 7, .rules = 1})));
    for (int tick = 0; tick < 200; ++tick) run.step(code_of(input_of_tick(tick), 1));
    run.purpose() = {};  // Only the newer release knows that these rules are old ones.
    return save_to_json(run.save(0)).dump();
  };
  EXPECT_EQ(
      file_from(old_game,
                [](int tick) { return marble::Released::Input{tick % 3 > 0, tick % 7 == 0}; }),
      file_from(game, [](int tick) {
        return marble::Rules::Input{tick % 3 > 0, tick % 7 == 0, /*boost=*/true};
      }));
}

TEST_F(RuleVersions, ANewRunInAWindowUsesTheNewestAndStoresItsFields) {
  {
    Player player = new_release();
    player.open(game, {.seed = 7});
    player.hold(Key::right, 100);
    player.hold(Key::up, 3);
  }
  const Save save = autosave();
  EXPECT_EQ(save.replay.rules, 2);
  EXPECT_EQ(save.replay.result.score, 230);
  EXPECT_EQ(*save.replay.setup, Json::parse(R"({"seed":7,"speed":2})"));
  EXPECT_EQ(save.state->at("speed"), 2);
  EXPECT_FALSE(mismatch_in(game, save.replay));
}

TEST_F(RuleVersions, AnOldRunVerifiesResumesAndRewindsUnderItsOwnRules) {
  leave_an_old_run();
  EXPECT_FALSE(mismatch_in(game, autosave().replay));
  {
    Player player = new_release();
    continue_run(player);
    player.hold(Key::right, 100);
    player.hold(Key::up, 20);  // Rules 1 have no boost.
    player.tap(Key::backspace);
    player.click("Rewind");
    player.wait(100);
    player.hold(Key::right, 10);
  }
  const Replay replay = autosave().replay;
  EXPECT_EQ(replay.rules, 1);
  EXPECT_EQ(replay.result, (Status{210, Outcome::playing, 1, 210}));
  EXPECT_FALSE(mismatch_in(game, replay));
  EXPECT_FALSE(mismatch_in(old_game, replay));
}

TEST_F(RuleVersions, AnOldReplayIsWatchedAndTakenOverUnderItsOwnRules) {
  leave_an_old_run();
  {
    const TextFile file{"old.json", print_replay(autosave().replay)};
    host.memory.files.clear();  // An unfinished ranked run cannot be taken over.
    Player player = new_release();
    player.shell.handle(FileEvent{file});
    player.wait(50);
    EXPECT_TRUE(player.sees("Verified"));
    player.click("Take over");
    player.hold(Key::right, 30);
    ++host.clock;
  }
  EXPECT_EQ(autosave().replay.rules, 1);
  EXPECT_EQ(autosave().replay.result.score, 80);
}

TEST_F(RuleVersions, AnOldRunEndsInItsOwnTableAndTheNextRunUsesTheNewest) {
  leave_an_old_run();
  Player player = new_release();
  continue_run(player);
  roll_to_the_goal(player);
  player.click("Play again");
  roll_to_the_goal(player);
  EXPECT_THAT(scores_under(1), ElementsAre(testing::Field(&HighScore::ticks, 600)));
  EXPECT_THAT(scores_under(2), ElementsAre(testing::Field(&HighScore::ticks, 300)));
  EXPECT_TRUE(host.memory.files.contains("marble/scores.rules-2.json"));
}

TEST_F(RuleVersions, ARestartUsesTheNewestUnlessOlderRulesWereAskedFor) {
  const auto rules_after_restart = [&](Player& player) {
    player.tap(Key::escape);
    player.click("Restart");
    player.wait(5);
    player.tap(Key::escape);
    return autosave().replay.rules;
  };
  leave_an_old_run();
  Player player = new_release();
  continue_run(player);
  EXPECT_EQ(rules_after_restart(player), 2);
  ++host.clock;
  player.open(game, {.rules = 1});
  EXPECT_EQ(rules_after_restart(player), 1);
}

TEST_F(RuleVersions, ATableOfEarlierRulesStaysOnShowWithItsReplays) {
  {
    Player player = new_release();
    player.tap(Key::enter);
    EXPECT_FALSE(player.sees("Next table"));
  }
  {
    Player player = old_release();
    player.open(old_game, {.seed = 7});
    roll_to_the_goal(player);
  }
  for (const Language language : languages) {
    Player player = new_release(language);
    const std::string rules_1 = player.shell.context().tr(Phrase("Rules {0}"), 1);
    EXPECT_TRUE(player.sees(rules_1 + ": 600"));
    player.click("Replays");
    EXPECT_TRUE(player.sees(rules_1));
    player.tap(Key::escape);
    player.open(game);
    EXPECT_FALSE(player.sees("600"));
    player.click("Next table");
    EXPECT_TRUE(player.sees(rules_1));
    player.click("600");
    player.click("Watch the replay");
    player.wait(20);
    EXPECT_TRUE(player.sees("Verified"));
  }
}

TEST_F(RuleVersions, FilesOfNewerRulesAreRefusedAndLeftAlone) {
  {
    Player player = new_release();
    player.open(game, {.seed = 7});
    roll_to_the_goal(player);
    player.click("Play again");
    player.hold(Key::right, 20);
  }
  const auto newer_files = host.memory.files;
  EXPECT_EQ(error_of(ReplayCursor::open(autosave().replay, old_game.rule_sets)),
            "it was played under the rules of a newer Quartet");
  EXPECT_TRUE(old_release().sees("A file is from a newer Quartet. It has been left as it is."));
  for (int run = 0; run < recent_replay_count + 2; ++run) {
    leave_an_old_run();
    ++host.clock;
  }
  EXPECT_THAT(host.memory.files, testing::IsSupersetOf(newer_files));
}

TEST_F(RuleVersions, ARunWithNoWindowPlaysTheNewestRulesUnlessToldOtherwise) {
  const auto summary_with = [&](const SetupOptions& options) {
    auto headless = must(HeadlessRun::start(game, options, {}, {}));
    headless.step();
    return Json::parse(headless.summary());
  };
  EXPECT_EQ(summary_with({})["rules"], 2);
  EXPECT_EQ(summary_with({.rules = 1})["score"], 1);
  EXPECT_EQ(summary_with({.rules = latest_rules})["rules"], 2);
  EXPECT_EQ(summary_with({.rules = 2})["score"], 2);
  EXPECT_EQ(summary_with({.mode = "slow"})["ruleset"], "slow");
  EXPECT_EQ(error_of(game.start({.rules = 3})),
            "--rules: marble has no rules 3; the versions are: 1, 2, latest");
}

TEST_F(RuleVersions, RunningTicksAgainReachesNeitherTheViewNorTheSpeaker) {
  leave_an_old_run();
  Player player = new_release();
  continue_run(player);
  player.tap(Key::backspace);
  player.click("Rewind");
  player.wait(100);
  player.tap(Key::escape);
  EXPECT_EQ(autosave().replay.result.ticks, 80);
  EXPECT_EQ(game.seen.reactions, 0);
}

TEST_F(RuleVersions, ASecondRuleSetKeepsItsNameAndItsTickRate) {
  {
    Player player = new_release();
    player.open(game, {.mode = "slow"});
    player.hold(Key::right, 2 * ticks_per_second);
    EXPECT_EQ(game.seen.effect_ticks, 2 * ticks_per_second);
  }
  Player player = new_release();
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("0:02.0"));
  player.click("Continue");
  player.hold(Key::right, ticks_per_second);
  player.tap(Key::escape);
  const Replay replay = autosave().replay;
  EXPECT_EQ(replay.rule_set, "slow");
  EXPECT_EQ(replay.result.ticks, 3 * 35);
  EXPECT_FALSE(mismatch_in(game, replay));
  EXPECT_EQ(ReplayCursor::open(replay, old_game.rule_sets).error().kind, ErrorKind::newer);
}

TEST_F(RuleVersions, AViewThatInterpolatesMovesEvenlyAtAnyDisplayRateInPlayAndInTheViewer) {
  const auto expect_even_motion = [&](Player& player, Microseconds period) {
    player.shell.context().display_period = period;
    EXPECT_EQ(player.shell.until_next_frame(), period);
    player.shell.frame(period);
    for (int frame = 0; frame < 40; ++frame) {
      const double before = game.seen.time;
      ASSERT_TRUE(player.shell.frame(period));
      ASSERT_NEAR(game.seen.time - before, 35 * std::chrono::duration<double>(period).count(),
                  1e-4);
    }
  };
  for (const int refresh_rate : {30, 60, 75, 144, 240}) {
    const Microseconds period(1'000'000 / refresh_rate);
    Player player = new_release();
    player.open(game, {.mode = "slow"});
    expect_even_motion(player, period);
    player.wait(120);
    player.tap(Key::escape);
    player.shell.open(must(player.shell.router().open_replay(autosave().replay)).opens);
    expect_even_motion(player, period);
  }
}

}  // namespace
}  // namespace quartet
