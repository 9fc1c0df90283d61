#include "games/bricks/rules/forecast.h"

#include "games/bricks/rules/flight.h"

namespace quartet::bricks {

Forecast::Forecast(const State& state, Angle aim)
    : blocks_(state.blocks), shot_(aim_shot(state, aim)), path_{shot_.muzzle} {}

void Forecast::advance(int& work) {
  sub_step(shot_, blocks_, nullptr);
  work -= 1 + static_cast<int>(shot_.balls.size());
}

// The other balls are simulated too, as they may break a block before the first ball returns to it.
void Forecast::follow_first_ball(int& work) {
  while (work > 0 && !path_is_complete_) {
    advance(work);
    path_is_complete_ = shot_.balls.empty() || shot_.balls.front().number != 0;
    if (!path_is_complete_) path_.push_back(shot_.balls.front().at);
  }
}

void Forecast::follow_all_balls(int& work) {
  while (work > 0 && !shot_.spent()) advance(work);
}

}  // namespace quartet::bricks
