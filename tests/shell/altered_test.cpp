#include "games/invaders/rules/rules.h"
#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "model/standing.h"
#include "run/share_code.h"
#include "store/autosaves.h"
#include "store/replays.h"
#include "support/backups.h"
#include "support/command.h"
#include "support/play_throughs.h"

namespace quartet {
namespace {

constexpr int some_day = 20'820;
constexpr std::uint32_t seed_of_day = 2027'01'02;

quartet::Run invaders_run(void (*alter)(invaders::Setup&), RunFlags flags = {}) {
  auto setup = with_version<invaders::Rules>(invaders::standard_setup(seed_of_day, 1));
  alter(setup);
  return quartet::Run(SimulationOf<invaders::Rules>::start(setup), flags);
}

void leave_alone(invaders::Setup& /*setup*/) {}
void weaken_boss(invaders::Setup& setup) {
  setup.level = 9;
  setup.boss_health = 1;
}

// Level 1 by its name and number, with the exit beside the hero.
quartet::Run short_first_level() {
  supaplex::Level level = supaplex::campaign().front();
  level.setup.needed = 0;
  level.setup.rows = {"@E"};
  return quartet::Run(start_level(level));
}

// The expert plays for that long, or to the end.
Replay played(quartet::Run run, Ticks ticks) {
  const Game& game = game_named(run.simulation().rule_set().game);
  const InputSource bot = must(game.make_pilot({}, {.bot = Skill::expert}));
  while (!run.over() && run.status().ticks < ticks)
    run.step(bot(run.simulation()).value_or(no_input));
  return run.replay(some_day * seconds_per_day);
}

std::string shared_code_of(const Replay& replay) {
  return must(code_of_run(replay, game_named(replay.game).rule_sets, "Ann"));
}

std::vector<Replay> altered_replays() {
  const RunFlags daily{Origin::daily, some_day};
  return {played(invaders_run([](invaders::Setup& setup) { setup.tuning.reload_ticks = 4; }), 400),
          played(invaders_run([](invaders::Setup& setup) { setup.seed = 7; }, daily), 400),
          played(invaders_run([](invaders::Setup& setup) { setup.players = 2; }, daily), 400),
          played(invaders_run([](invaders::Setup& setup) { setup.level = 8; }), 400),
          played(invaders_run(weaken_boss, {Origin::practice}), 400),
          played(quartet::Run(must(game_named("bricks").start({.level = 30}))), 400),
          played(quartet::Run(must(game_named("quantum").start({.level = 5}))), 400),
          played(short_first_level(), 400)};
}

class AlteredRuns : public InEachLanguage {};
INSTANTIATE_TEST_SUITE_P(, AlteredRuns, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(AlteredRuns, AreMarkedOnTheirCardInTheViewerAndWhenPassedOn) {
  for (const Replay& replay : altered_replays()) {
    Player player(host, GetParam());
    player.shell.context().change_settings([](Settings& settings) { settings.names = {"Bob"}; });
    player.shell.handle(PasteEvent{shared_code_of(replay)});
    EXPECT_TRUE(player.sees("Altered game")) << replay.game;
    EXPECT_FALSE(player.sees("Verified by replaying it"));
    player.click("Watch");
    player.wait(2);
    EXPECT_TRUE(player.sees("Altered"));
    EXPECT_FALSE(player.sees("Verified"));
    player.tap(Key::c);
    EXPECT_THAT(host.clipboard, HasSubstr(player.shell.context().tr(Phrase("Altered game"))));
  }
}

TEST(AlteredRun, IsMarkedWhileItIsPlayedAndAnHonestOneIsNot) {
  for (const bool is_honest : {false, true}) {
    TestHost host;
    Player player(host);
    const quartet::Run run = is_honest ? invaders_run(leave_alone) : short_first_level();
    player.shell.handle(PasteEvent{shared_code_of(played(run, 400))});
    player.click("Beat it");
    EXPECT_FALSE(player.sees("Beat it"));
    EXPECT_NE(player.sees("Altered game"), is_honest);
  }
}

TEST(AlteredRun, IsNotStandardToVerifyAndAnHonestDailyIs) {
  for (const Replay& replay : altered_replays()) {
    EXPECT_EQ(Command({"verify", "--json", shared_code_of(replay)}).summary()["standard"], false);
    EXPECT_THAT(Command({"verify", shared_code_of(replay)}).out, HasSubstr("ALTERED"));
  }
  const Replay honest = played(invaders_run(leave_alone, {Origin::daily, some_day}), 400);
  EXPECT_EQ(Command({"verify", "--json", shared_code_of(honest)}).summary()["standard"], true);
}

TEST(AlteredRun, IsNoneOfThoseThatReleasesMade) {
  const Command verify({"verify", "--json", QUARTET_FIXTURES});
  EXPECT_GT(std::ranges::count(verify.out, '\n'), 100);
  EXPECT_THAT(verify.out, Not(HasSubstr(R"("ok":true,"standard":false)")));
  for (const Json& each : Json::parse(fixture("codes/v1.json")))
    EXPECT_THAT(Command({"verify", each["code"].get<std::string>()}).out,
                Not(HasSubstr("ALTERED")));
}

TEST(AlteredRun, EarnsNothingThroughARestore) {
  const Replay boss = played(invaders_run(weaken_boss), 3000);
  const Replay spark = played(short_first_level(), 400);
  ASSERT_TRUE(boss.result.outcome == Outcome::won && spark.result.outcome == Outcome::won);
  MemoryStorage forged;
  const ScoreTable table = game_named("invaders").boards.front().table;
  const HighScore entry{{"Ann"}, boss.result.score, boss.result.level, true, boss.result.ticks};
  must(table.save(forged, {entry}));
  must(store_replay(forged, table.replay_file(entry), boss));
  const supaplex::Progress::Win win{"first-spark", spark.result.ticks};
  forged.files["supaplex/progress.json"] = fmt::format(
      R"({{"format": "quartet-supaplex-progress", "version": 2,
           "wins": {{"level": ["first-spark"], "best_ticks": [{}], "help": [0]}}}})",
      win.best_ticks);
  must(store_replay(forged, win.replay_file(), spark));

  TestHost host;
  ASSERT_TRUE(restores(host, back_up_files(forged.files)));
  Player player(host);
  player.click("Goals");
  player.wait(60);
  for (const Game* game : all_games()) {
    EXPECT_TRUE(player.sees("Points: 0"));
    player.tap(Key::right);
    const GoalProgress progress = must(load_goal_progress(host.storage(), game->id()));
    for (const Standing& each : standings_of(game->goals, progress, host.storage()))
      EXPECT_EQ(each.best, 0) << each.goal->id;
  }
  player.tap(Key::escape);
  player.click("Replays");
  player.tap(Key::right, 2);
  EXPECT_TRUE(player.sees("Altered"));
}

TEST(AlteredRun, IsPracticeWhenItIsContinuedOrLoaded) {
  TestHost host;
  quartet::Run run = short_first_level();
  run.step(no_input);
  must(supaplex::save_slot(host.storage(), 1, {run}));
  const Game& game = game_named("supaplex");
  must(Autosaver(host.storage(), game.rule_sets, "id")
           .save(run.save(0), Autosaver::WriteMode::wait_for_disk));
  for (const auto& steps : {std::vector{"Continue", "Continue"}, std::vector{"Load game"}}) {
    Player player(host);
    player.open(game);
    for (const char* step : steps) player.click(step);
    if (!player.shell.top_screen().traits().is_gameplay) player.tap(Key::enter);
    player.hold(Key::right, 200);
    EXPECT_TRUE(player.sees("Practice is not ranked"));
  }
  EXPECT_THAT(must(supaplex::load_progress(host.storage())).wins, IsEmpty());
}

TEST(AlteredRun, IsNotAnAnswerToACustomLevel) {
  for (const auto& [id, text] : {std::pair("supaplex", "@E"), std::pair("bricks", "1")}) {
    const quartet::Run answer(must(game_named(id).start({.level_file = TextFile{"", text}})));
    EXPECT_EQ(Command({"verify", "--json", shared_code_of(answer.replay(0))}).summary()["standard"],
              true);
  }
}

TEST(Verify, FailsACodeThatClaimsMoreTicksThanItsGameLasted) {
  Replay replay = played(short_first_level(), 400);
  InputLog inputs = replay.inputs.value_or(InputLog());
  while (inputs.length() < 200) inputs.add(no_input, [] { return std::string(); });
  replay.inputs = inputs;
  replay.result.ticks = inputs.length();
  const Command verify({"verify", shared_code_of(replay)});
  EXPECT_EQ(verify.status, 1);
  EXPECT_THAT(verify.out, HasSubstr("it claims the length 200"));
}

}  // namespace
}  // namespace quartet
