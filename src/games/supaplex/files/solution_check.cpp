#include "games/supaplex/files/solution_check.h"

#include "games/supaplex/adapters/adapter.h"

namespace quartet::supaplex {

SolutionCheck::SolutionCheck(const Level& level) {
  if (level.solution.empty()) return;
  simulation_ = start_level(level);
  player_ = adapter_for(level).play_moves(level.solution);
  status_ = SolutionStatus::unchecked;
}

bool SolutionCheck::work() {
  constexpr int ticks_at_a_time = 10;
  if (status_ != SolutionStatus::unchecked || !simulation_) return false;
  Simulation& simulation = **simulation_;
  for (int tick = 0; tick < ticks_at_a_time; ++tick) {
    const Outcome outcome = simulation.status().outcome;
    const auto input = outcome == Outcome::playing ? player_(simulation) : std::nullopt;
    if (!input) {
      status_ = outcome == Outcome::won ? SolutionStatus::wins : SolutionStatus::fails;
      return false;
    }
    simulation.step(*input);
  }
  return true;
}

}  // namespace quartet::supaplex
