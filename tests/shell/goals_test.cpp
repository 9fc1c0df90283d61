#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/model/par_times.h"
#include "model/daily.h"
#include "model/goal_tracker.h"
#include "model/standing.h"
#include "shell/scores/goal_news.h"
#include "store/replays.h"
#include "support/play_throughs.h"
#include "text/json.h"

namespace quartet {
namespace {

class GoalsTest : public testing::Test {
 protected:
  /// Plays a run as the play screen does, but at once.
  void play(const Game& game, quartet::Run run, const InputSource& pilot) {
    Context& context = player.shell.context();
    GoalTracker tracker(host.storage(), game);
    while (const auto input = run.over() ? std::nullopt : pilot(run.simulation())) {
      run.step(*input);
      if (run.flags().sets_record()) tracker.watch(run.simulation());
    }
    must(tracker.store(host.storage()));
    if (!run.over()) return;
    const EndedRun ended{run, run.replay(host.now()), run.simulation().hash()};
    ASSERT_TRUE(game.make_record(ended)->store(context));
  }

  void play_stored(const std::string& file) {
    const Replay replay = must(parse_replay({file, fixture(file)}));
    const Game& game = game_named(replay.game);
    const InputLog inputs = replay.inputs.value_or(InputLog());
    play(game, game.run_of(must(start_of(replay, game.rule_sets))), [&](const Simulation& now) {
      const Ticks tick = now.status().ticks;
      return tick < inputs.length() ? std::optional(inputs.at(tick)) : std::nullopt;
    });
  }

  void play_moves(const supaplex::Level& level, const std::string& moves, RunFlags flags = {}) {
    play(game_named("supaplex"), quartet::Run(start_level(level), flags),
         adapter_for(level).play_moves(moves));
  }

  std::vector<Standing> standings(std::string_view game) {
    return standings_of(game_named(game).goals, must(load_goal_progress(host.storage(), game)),
                        host.storage());
  }
  std::int64_t best_at(std::string_view game, std::string_view id) {
    const std::vector<Standing> all = standings(game);
    return std::ranges::find(all, id, [](const Standing& each) { return each.goal->id; })->best;
  }
  void expect_all_earned(std::string_view game) {
    for (const Standing& each : standings(game))
      EXPECT_TRUE(each.is_earned()) << each.goal->id << " has only " << each.best;
    EXPECT_EQ(standings(game).size(), 9U);
  }

  TestHost host;
  Player player{host};
};

TEST_F(GoalsTest, StoredRunsEarnEveryGoalOfInvaders) {
  play_stored("rules-2/invaders-win.json");
  play_stored("goals/invaders-hard-win.json");
  expect_all_earned("invaders");
}

TEST_F(GoalsTest, StoredRunsEarnEveryGoalOfQuantumRace) {
  play_stored("rules-2/quantum-win.json");
  play_stored("goals/quantum-endless.json");
  for (int trial = 1; trial <= 10; ++trial)
    play_stored(fmt::format("rules-2/quantum-gold-{}.json", trial));
  expect_all_earned("quantum");
}

TEST_F(GoalsTest, AStoredRunAndThreeDailiesEarnEveryGoalOfBricks) {
  play_stored("goals/bricks-far.json");
  const Game& bricks = game_named("bricks");
  for (const int day : {1, 2, 3}) {
    const SetupOptions options{.seed = day};
    std::string script = "1 shoot=90\nsettle\n";
    for (int shot = 0; shot < 25; ++shot) script += "1 shoot=90\n1 recall\n";
    play(bricks, quartet::Run(must(bricks.start(options)), {Origin::daily, day}),
         must(bricks.make_pilot(options, {.script = TextFile{"", script}})));
  }
  expect_all_earned("bricks");
}

TEST_F(GoalsTest, TheSolutionsAndOneGreedyWalkEarnEveryGoalOfSupaplex) {
  for (const auto* id : {"", "school"}) {
    for (const supaplex::Level& level : must(supaplex::load_pack(host.storage(), id)).levels)
      play_moves(level, level.solution);
  }
  EXPECT_EQ(best_at("supaplex", "boards"), 0);
  std::string moves = fixture("goals/supaplex-clean-plate.txt");
  std::erase(moves, '\n');
  play_moves(supaplex::campaign().front(), moves);
  expect_all_earned("supaplex");
}

TEST_F(GoalsTest, ANewPlayerHasEarnedNothing) {
  for (const Game* game : all_games())
    EXPECT_EQ(std::ranges::count_if(standings(game->id()), &Standing::is_earned), 0);
}

TEST_F(GoalsTest, ARewoundWinCountsInSupaplexButEarnsNoMedalAndASlowedOneEarnsNothing) {
  const supaplex::Level& level = supaplex::campaign().front();
  play_moves(level, level.solution, {.slowed = true});
  EXPECT_EQ(best_at("supaplex", "campaign"), 0);
  play_moves(level, level.solution, {.assisted = true});
  EXPECT_EQ(best_at("supaplex", "campaign"), 1);
  EXPECT_EQ(best_at("supaplex", "unaided"), 0);
  EXPECT_EQ(best_at("supaplex", "gold"), 0);
}

TEST_F(GoalsTest, PracticeAndSlowedRunsRaiseNoMarkButARankedOneDoes) {
  const auto shoot_once = [&](const SetupOptions& options) {
    open_new_run(player, game_named("bricks"), options);
    player.tap(Key::space);
    player.wait(600);
    player.tap(Key::escape);
  };
  shoot_once({.seed = 1, .level = 30});
  player.shell.context().change_settings([](Settings& settings) { settings.speed = 90; });
  shoot_once({.seed = 1});
  EXPECT_EQ(best_at("bricks", "level") + best_at("bricks", "hits"), 0);
  player.shell.context().change_settings([](Settings& settings) { settings.speed = full_speed; });
  shoot_once({.seed = 1});
  EXPECT_GT(best_at("bricks", "hits"), 0);
}

TEST_F(GoalsTest, TablesAndReplaysFromBeforeThereWereGoalsEarnWhatTheyProve) {
  const ScoreTable table = game_named("invaders").boards.front().table.under_rules(1);
  ASSERT_TRUE(
      table.save(host.storage(), {{.names = {"Ann"}, .score = 900, .level = 9, .won = true}}));
  EXPECT_EQ(std::ranges::count_if(standings("invaders"), &Standing::is_earned), 2);

  Replay old = must(parse_replay({"", fixture("rules-2/quantum-win.json")}));
  old.flags = {};
  ASSERT_TRUE(store_replay(host.storage(), record_replay_file("quantum", "old"), old));
  player.click("Goals");
  player.wait(60);
  EXPECT_GE(best_at("quantum", "grazes"), 100);
  player.tap(Key::right);
  EXPECT_THAT(player.read(), testing::Contains(fmt::format("Points: {}", old.result.score)));
}

TEST_F(GoalsTest, ARunIsCountedOnceInTheLifetimeFigures) {
  const Status result =
      crash_until_over(player, open_new_run(player, game_named("quantum"), {.seed = 2}));
  player.wait(200);
  give_no_name(player);
  player.click("Leave");
  const GoalProgress progress = must(load_goal_progress(host.storage(), "quantum"));
  EXPECT_EQ(progress.runs, 1);
  EXPECT_EQ(progress.points, result.score);
  EXPECT_EQ(progress.seconds, result.ticks / ticks_per_second);
}

TEST_F(GoalsTest, AGoalIsAnnouncedOnceAndTheNextOneIsNamed) {
  const auto win_first_level = [&] {
    win_level(player, open_new_run(player, game_named("supaplex"), {.level = 1}));
    player.wait(200);
  };
  win_first_level();
  EXPECT_TRUE(player.sees("Earned: Shortest path"));
  EXPECT_TRUE(player.sees("Next: Win 7 levels of the campaign (1/7)"));
  win_first_level();
  EXPECT_FALSE(player.sees("Earned: Shortest path"));
}

TEST_F(GoalsTest, MarksSurviveAFullDiskAndAnotherWindow) {
  const auto raise = [&](const std::string& goal, int best) {
    ASSERT_TRUE(change_goal_progress(
        host.storage(), "bricks", [&](GoalProgress& progress) { progress.raise({goal, best}); }));
  };
  open_new_run(player, game_named("bricks"), {.seed = 1});
  player.tap(Key::space);
  player.wait(600);
  raise("balls", 199);
  raise("from a newer Quartet", 5);
  host.disk_full = true;
  player.tap(Key::escape);
  host.disk_full = false;
  player.wait(200);
  EXPECT_GT(best_at("bricks", "hits"), 0);
  EXPECT_EQ(best_at("bricks", "balls"), 199);
  EXPECT_EQ(must(load_goal_progress(host.storage(), "bricks")).mark_of("from a newer Quartet").best,
            5);
}

TEST_F(GoalsTest, AFileOfTheFirstVersionOpensWhole) {
  host.memory.files["quantum/goals.json"] = fixture("v1/quantum/goals.json");
  const GoalProgress progress = must(load_goal_progress(host.storage(), "quantum"));
  EXPECT_EQ(json_of(progress), [] {
    Json stored = Json::parse(fixture("v1/quantum/goals.json"));
    stored.erase("format");
    stored.erase("version");
    return stored;
  }());
  EXPECT_GT(progress.runs, 0);
}

TEST_F(GoalsTest, GoldLeavesTimeToHesitateOnEveryLevel) {
  for (const supaplex::Level& level : supaplex::campaign()) {
    const ParTimes par = supaplex::par_times_of(level.setup).value_or(ParTimes{});
    const Ticks solved = solution_run(level).status().ticks;
    EXPECT_GE(par.of(Medal::gold), solved + solved / 7 + ticks_per_second) << level.setup.name;
    EXPECT_GT(par.of(Medal::silver), par.of(Medal::gold));
    EXPECT_GT(par.of(Medal::bronze), par.of(Medal::silver));
  }
}

TEST_F(GoalsTest, TheGhostOfTheBestWinWalksThroughSupaplex) {
  const auto picture_after_a_second = [&] {
    open_new_run(player, game_named("supaplex"), {.level = 1});
    player.tap(Key::t);
    player.wait(ticks_per_second);
    player.read();
    return player.shell.picture();
  };
  const Canvas alone = picture_after_a_second();
  EXPECT_TRUE(picture_after_a_second() == alone);
  play_moves(supaplex::campaign().front(), supaplex::campaign().front().solution);
  EXPECT_FALSE(picture_after_a_second() == alone);
}

class GoalScreens : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(Languages, GoalScreens, testing::ValuesIn(languages),
                         InEachLanguage::name);

TEST_P(GoalScreens, EveryGoalFitsTheScreenOfGoalsWideAndUpright) {
  for (const Game* game : all_games()) {
    ASSERT_TRUE(change_goal_progress(host.storage(), game->id(), [&](GoalProgress& progress) {
      for (const Goal& goal : game->goals) progress.raise({std::string(goal.id), goal.target - 1});
      progress.raise({std::string(game->goals.front().id), 99});
      progress.runs = 1234;
      progress.seconds = 35'000;
      progress.points = 123'456'789;
    }));
  }
  Player player(host, GetParam());
  player.click("Goals");
  for (const Size window : {Size{1280, 720}, Size{390, 844}}) {
    player.shell.handle(WindowResized{window});
    for (const Game* game : all_games()) {
      for (const Goal& goal : game->goals) {
        EXPECT_TRUE(player.sees(player.shell.context().tr(goal.task, goal.target)));
        player.tap(Key::down);
      }
      player.tap(Key::right);
    }
  }
}

TEST_P(GoalScreens, EveryGoalFitsItsEndScreens) {
  const std::map<std::string_view, Size> rooms{{"supaplex", {280, 40}},
                                               {"quantum", {380, 28}},
                                               {"invaders", {288, 40}},
                                               {"bricks", {192, 50}}};
  const Translator tr(GetParam());
  Canvas canvas(LeastSize().wide);
  for (const Game* game : all_games()) {
    for (const Goal& goal : game->goals) {
      const Standing nearly{&goal, 0, goal.target - 1};
      std::vector<DrawnText> texts;
      GoalNews{{nearly, nearly}, nearly}.draw({canvas, tr, Device::keyboard, &texts},
                                              Rect::at({}, rooms.at(game->id())));
      for (const DrawnText& drawn : texts) EXPECT_TRUE(drawn.fits) << drawn.text;
    }
  }
}

}  // namespace
}  // namespace quartet
