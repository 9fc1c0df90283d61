#pragma once

#include "games/bricks/rules/state.h"

namespace quartet::bricks {

// Ball physics. The game, the aim line and the bots all use this code, so they cannot disagree.

/// A ball moves this far in a sub-step.
inline constexpr int sub_step_length = 2 * units_per_px;

/// The shot that the cannon would fire now. `aim` is clamped to the legal range.
Shot aim_shot(const State& state, Angle aim);

/// Launches a ball if one is due, and moves all the balls in the air. `events` may be null.
void sub_step(Shot& shot, Blocks& blocks, Events* events);

}  // namespace quartet::bricks
