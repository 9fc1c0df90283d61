#include "games/supaplex/files/solution_check.h"

namespace quartet::supaplex {

SolutionCheck::SolutionCheck(const Level& level) {
  if (level.solution.empty()) return;
  state_ = Rules::start(with_version<Rules>(level.setup));
  pilot_ = play_moves(level.solution);
  status_ = SolutionStatus::unchecked;
}

bool SolutionCheck::work() {
  if (status_ != SolutionStatus::unchecked) return false;
  Events events;
  for (int tick = 0; tick < move_ticks; ++tick) {
    const auto input = state_.outcome == Outcome::playing ? pilot_(state_) : std::nullopt;
    if (!input) {
      status_ = state_.outcome == Outcome::won ? SolutionStatus::wins : SolutionStatus::fails;
      return false;
    }
    Rules::step(state_, *input, events);
  }
  return true;
}

}  // namespace quartet::supaplex
