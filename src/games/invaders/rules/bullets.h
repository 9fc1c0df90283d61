#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// A blast kills the aliens whose centres are this near, in px.
inline constexpr int blast_radius = 42;

/// Moves the fighters' bullets, and resolves their hits.
void fly_bullets(State& state, Events& events);

}  // namespace quartet::invaders
