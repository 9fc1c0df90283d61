#include "games/invaders/battle.h"
#include "games/invaders/bots/bot.h"
#include "games/invaders/model/game.h"
#include "games/invaders/model/records.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/screens/battle_screen.h"
#include "support/command.h"
#include "support/play_throughs.h"

namespace quartet::invaders {
namespace {

const std::string progress_file = "invaders/progress.json";

TEST(InvadersProgress, OnlyGrows) {
  TestHost host;
  ASSERT_TRUE(store_progress(host.storage(), Mode::normal, 5, false));
  ASSERT_TRUE(store_progress(host.storage(), Mode::normal, 2, false));
  EXPECT_EQ(must(load_progress(host.storage())), (Progress{5, 0}));
  ASSERT_TRUE(store_progress(host.storage(), Mode::normal, boss_level, true));
  EXPECT_EQ(must(load_progress(host.storage())), (Progress{boss_level, 1}));
  ASSERT_TRUE(store_progress(host.storage(), Mode::hard, 3, false));
  ASSERT_TRUE(store_progress(host.storage(), Mode::normal, boss_level, true));
  EXPECT_EQ(must(load_progress(host.storage())), (Progress{boss_level, 3}));
}

TEST(InvadersProgress, OpensFromVersion1OfItsFormat) {
  TestHost host;
  host.memory.files[progress_file] = fixture("v1/invaders/progress.json");
  EXPECT_EQ(must(load_progress(host.storage())), (Progress{boss_level, 4}));
}

TEST(InvadersProgress, CountsAVictoryUnderRules1) {
  TestHost host;
  const ScoreTable table = score_boards(Mode::normal)[1].table.under_rules(1);
  ASSERT_TRUE(table.save(host.storage(), {{{"A", "B"}, 30'000, boss_level, true}}));
  EXPECT_EQ(must(load_progress(host.storage())), (Progress{boss_level, 1}));
}

TEST(InvadersProgress, RefusesALevelThatDoesNotExist) {
  TestHost host;
  host.memory.files[progress_file] =
      R"({"format": "quartet-invaders-progress", "version": 1, "level": 10, "hard_level": 0})";
  EXPECT_FALSE(load_progress(host.storage()));
}

TEST(InvadersSim, PlaysHardModeExceptUnderRules1) {
  const Json run =
      Command({"sim", "invaders", "--mode", "hard", "--bot", "expert", "--ticks", "600"}).summary();
  EXPECT_GT(run["shots_fired"], 20);
  EXPECT_GT(run["multiplier"], 1);
  EXPECT_LT(run["base_score"], run["score"]);
  for (const char* field : {"enemy_shots", "divers"}) EXPECT_TRUE(run[field].is_number_integer());
  EXPECT_THAT(Command({"sim", "invaders", "--rules", "1", "--mode", "hard"}).errors,
              HasSubstr("rules 1 has no hard mode"));
}

class InvadersPractice : public InEachLanguage {
 protected:
  // A run on one level of one alien, and then a boss that one hit destroys.
  static const PlayScreen& start_tiny_run(Player& player, Mode mode, RunFlags flags = {}) {
    auto setup = with_version<Rules>(standard_setup(1, 1, 1, mode));
    setup.plans = {{.columns = 1,
                    .rows = {Species::grunt},
                    .descent = 1,
                    .speed = 1,
                    .fire_ticks = 999,
                    .waves = {{Entrance::rain, {"#"}}}}};
    setup.boss_health = 1;
    return open_play(player,
                     make_battle_screen(player.shell.context(),
                                        quartet::Run(SimulationOf<Rules>::start(setup), flags)));
  }

  static void play_until(Player& player, const PlayScreen& play, const auto& is_done) {
    const Pilot<Rules> bot = make_bot(Skill::expert, 1);
    const State& state = as<Rules>(play.run().simulation()).state();
    for (int tick = 0; !is_done(state); ++tick) {
      ASSERT_LT(tick, 3000);
      const Stick stick = bot(state).value_or(Input{}).first;
      player.set(Key::a, stick.left);
      player.set(Key::d, stick.right);
      player.set(Key::space, stick.fire);
      player.wait(1);
    }
    for (const Key key : {Key::a, Key::d, Key::space}) player.release(key);
  }
  static bool is_won(const State& state) { return state.outcome == Outcome::won; }
  Progress progress() { return must(load_progress(host.storage())); }
};
INSTANTIATE_TEST_SUITE_P(, InvadersPractice, testing::ValuesIn(languages), InEachLanguage::name);

TEST_P(InvadersPractice, AndTheHardModeAreNotOfferedToANewPlayer) {
  Player player(host, GetParam());
  player.open(game());
  for (const Key key : {Key::p, Key::h}) player.tap(key);
  EXPECT_FALSE(player.sees("Practice"));
  EXPECT_FALSE(player.sees("Hard mode"));
}

TEST_P(InvadersPractice, OpensALevelTheMomentItIsReachedAfterTheTally) {
  Player player(host, GetParam());
  const PlayScreen& play = start_tiny_run(player, Mode::normal);
  play_until(player, play, [](const State& state) { return state.interlude_ticks > 0; });
  player.wait(130);
  for (const char* line : {"Targets", "Four of a kind", "Column", "Diver", "Chain", "Total"})
    EXPECT_TRUE(player.sees(line));
  EXPECT_EQ(progress(), Progress());
  player.tap(Key::space);
  player.wait(40);
  player.hold(Key::d, 2);
  player.tap(Key::space);
  player.wait(tally_closing_ticks + 1);
  EXPECT_EQ(progress(), (Progress{2, 0}));
  play_until(player, play, is_won);
  EXPECT_EQ(progress(), (Progress{2, 1}));
}

TEST_P(InvadersPractice, OrARewoundOrSlowedRunOpensNothing) {
  Player player(host, GetParam());
  for (const RunFlags flags :
       {RunFlags{Origin::practice}, RunFlags{.assisted = true}, RunFlags{.slowed = true}})
    play_until(player, start_tiny_run(player, Mode::normal, flags), is_won);
  EXPECT_EQ(progress(), Progress());
}

TEST_P(InvadersPractice, StartsOnlyOnALevelThatWasReached) {
  ASSERT_TRUE(store_progress(host.storage(), Mode::normal, 3, false));
  Player player(host, GetParam());
  player.open(game());
  player.click("Practice");
  player.tap(Key::down);
  player.tap(Key::enter);
  player.click("2 players");
  player.tap(Key::up);
  player.tap(Key::enter);
  player.wait(30);
  EXPECT_TRUE(player.sees("Mars"));
  EXPECT_THAT(player.read(), testing::Contains("×1").Times(2));
}

TEST_P(InvadersPractice, AndTheHardModeAreOfferedAfterAVictory) {
  ASSERT_TRUE(store_progress(host.storage(), Mode::normal, boss_level, true));
  Player player(host, GetParam());
  player.open(game());
  player.tap(Key::p);
  player.click("Hard mode");
  EXPECT_TRUE(player.sees("Normal mode"));
  player.tap(Key::escape);
  player.click("Hard mode");
  player.tap(Key::up);
  player.tap(Key::enter);
  EXPECT_TRUE(player.sees("Hard, 2 players"));
}

TEST_P(InvadersPractice, LeavesAHardRunToATableOfItsOwn) {
  Player player(host, GetParam());
  play_until(player, start_tiny_run(player, Mode::hard), is_won);
  EXPECT_THAT(must(score_boards(Mode::hard)[0].table.load(host.storage())), testing::SizeIs(1));
  EXPECT_THAT(must(score_boards(Mode::normal)[0].table.load(host.storage())), IsEmpty());
}

}  // namespace
}  // namespace quartet::invaders
