#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// The state to draw between two ticks: `now`, with everything `progress` of the way from where it
/// was in `before`. Whatever is new, or has jumped, stays where it is now.
State state_between(const State& before, State now, float progress);

}  // namespace quartet::invaders
