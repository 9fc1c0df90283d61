#include <string>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/field.h"
#include "games/supaplex/files/campaign.h"
#include "support/checks.h"

namespace quartet::supaplex {
namespace {

constexpr int ample_calls = 3000;
const std::string classic_rules = "ruleset: classic\n";

// A level in play, which the solver can be asked about at any tick.
class Attempt {
 public:
  explicit Attempt(const Level& level) : simulation_(start_level(level)) {}
  explicit Attempt(const std::string& text) : Attempt(must(parse_level({"", text}))) {}

  /// Plays the moves, or only their first ticks.
  Attempt& play(const std::string& moves, int ticks = 1'000'000) {
    const InputSource source = adapter_for(*simulation_).play_moves(moves);
    for (; ticks > 0 && outcome() == Outcome::playing; --ticks) {
      const auto input = source(*simulation_);
      if (!input) break;
      simulation_->step(*input);
    }
    return *this;
  }

  Outcome outcome() const { return simulation_->status().outcome; }

  std::unique_ptr<Solver> solve(int calls = ample_calls) const {
    auto solver = adapter_for(*simulation_).make_solver(*simulation_);
    for (; calls > 0 && solver->searching(); --calls) solver->work();
    return solver;
  }
  std::string solution() const { return solve()->solution().value_or("none"); }

  bool is_won_by_solver() const {
    const auto moves = solve()->solution();
    return moves && Attempt(*this).play(*moves).outcome() == Outcome::won;
  }
  bool is_called_impossible(int calls = ample_calls) const {
    const auto solver = solve(calls);
    return solver->is_impossible() && !solver->searching() && !solver->solution();
  }

 private:
  SimulationPtr simulation_;
};

TEST(SupaplexSolver, WinsFromEveryTickOfAStepOrAPush) {
  const std::string map = "\n########\n#@:O..:#\n#:*:::E#\n########\n";
  for (const std::string& rules : {std::string(), classic_rules}) {
    for (int ticks = 0; ticks < 40; ++ticks)
      EXPECT_TRUE(Attempt(rules + map).play("RRR", ticks).is_won_by_solver()) << rules << ticks;
  }
}

TEST(SupaplexSolver, WinsFromEveryFrameOfASnapOrAPort) {
  const Attempt start(classic_rules + "\n#######\n#*@>.E#\n#######\n");
  for (int frames = 0; frames < 16; ++frames)
    EXPECT_TRUE(Attempt(start).play("SLR", frames).is_won_by_solver()) << frames;
}

TEST(SupaplexSolver, PlantsADiskToOpenTheWay) {
  EXPECT_TRUE(Attempt(classic_rules + "\n##########\n#@$:::C:E#\n##########\n").is_won_by_solver());
}

TEST(SupaplexSolver, BlowsUpAWispForItsElectronsAndSpreadsTheBlastIfNineAreTooFew) {
  const std::string top = "\n\n#########\n#:::O:::#\n#:::::::#\n#:::::::#\n#:::.:::#\n";
  const std::string bottom = "#:::::::#\n#@:::::E#\n#########\n";
  EXPECT_TRUE(
      Attempt(classic_rules + "needed: 9" + top + "#:::%:::#\n" + bottom).is_won_by_solver());
  EXPECT_TRUE(
      Attempt(classic_rules + "needed: 12" + top + "#:::%!::#\n" + bottom).is_won_by_solver());
}

TEST(SupaplexSolver, HasItsWinReadyWhileItIsStillShorteningIt) {
  Attempt attempt(campaign()[5]);
  const auto solver = attempt.solve(0);
  while (!solver->solution()) solver->work();
  EXPECT_TRUE(solver->searching());
  EXPECT_EQ(attempt.play(solver->solution().value_or("")).outcome(), Outcome::won);
}

TEST(SupaplexSolver, NeedsNoMovesOnceTheLevelIsWon) {
  EXPECT_EQ(Attempt("@E").play("R").solution(), "");
  EXPECT_EQ(Attempt(classic_rules + "\n####\n#@E#\n####\n").play("R").solution(), "");
}

TEST(SupaplexSolver, WalksStraightWhenNothingIsInTheWay) {
  EXPECT_EQ(Attempt(":::::::\n@::*::E\n:::::::").solution(), "RRRRRR");
}

TEST(SupaplexSolver, FindsTheSameWayEveryTime) {
  const Attempt attempt(campaign()[5]);
  EXPECT_TRUE(attempt.is_won_by_solver());
  EXPECT_EQ(attempt.solution(), attempt.solution());
}

TEST(SupaplexSolver, KnowsAtOnceThatAHeroIsCutOff) {
  for (const char* map :
       {"#####\n#@*:#\n#####", "#####\n#@#E#\n#####", "######\n#@ECC#\n#CCC*#\n######",
        "#######\n#@OO:E#\n#######", "needed: 2\n\n#####\n#@*E#\n#####"}) {
    const std::string gap = std::string(map).starts_with('#') ? "\n" : "";
    EXPECT_TRUE(Attempt(map).is_called_impossible(0)) << map;
    EXPECT_TRUE(Attempt(classic_rules + gap + map).is_called_impossible(0)) << map;
  }
  EXPECT_TRUE(Attempt("@:#.>.E").is_called_impossible(0));
  EXPECT_TRUE(Attempt(classic_rules + "\n######\n#@<.E#\n######\n").is_called_impossible(0));
}

TEST(SupaplexSolver, KnowsThatADeadOrDoomedHeroCannotWin) {
  const std::string map = "\n#####\n#O###\n#.###\n#@###\n#.###\n#.#E#\n#.O.#\n#####\n";
  for (const std::string& rules : {std::string(), classic_rules}) {
    EXPECT_TRUE(Attempt(rules + map).is_called_impossible()) << rules;
    EXPECT_TRUE(Attempt(rules + map).play(".........").is_called_impossible(0)) << rules;
  }
}

TEST(SupaplexSolver, ProvesASmallPuzzleImpossibleByTryingEverything) {
  for (const std::string& rules : {std::string(), classic_rules}) {
    const Attempt attempt(rules + "\n#######\n#@O..E#\n#######\n");
    EXPECT_FALSE(attempt.is_called_impossible(0)) << rules;
    EXPECT_TRUE(attempt.is_called_impossible()) << rules;
  }
}

TEST(SupaplexSolver, NeverCallsAPositionOfACampaignSolutionImpossible) {
  constexpr int stride_ticks = 397;
  for (const Level& level : campaign()) {
    for (int ticks = 0;; ticks += stride_ticks) {
      Attempt attempt(level);
      if (attempt.play(level.solution, ticks).outcome() != Outcome::playing) break;
      EXPECT_FALSE(attempt.is_called_impossible(40)) << level.setup.name << " " << ticks;
    }
  }
}

TEST(SupaplexSolver, NeverCallsAMapImpossibleThatRandomKeysWin) {
  for_any_seed([](Random& random) {
    const Attempt start(Level{any_map(random)});
    std::string moves;
    while (moves.size() < 200) moves += "URDL.,"[random.below(6)];
    if (Attempt(start).play(moves).outcome() == Outcome::won)
      RC_ASSERT(!start.is_called_impossible(200));
  });
}

}  // namespace
}  // namespace quartet::supaplex
