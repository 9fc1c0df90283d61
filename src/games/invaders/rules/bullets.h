#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int bonus_ship_points = 500;
/// The bait: a penalty pays more than any alien.
inline constexpr int penalty_points = 200;
inline constexpr int boss_hit_points = 10;
inline constexpr int boss_points = 5000;

constexpr int points_for(Species species) { return 10 * (static_cast<int>(species) + 1); }

/// Moves the fighters' bullets, and lets them hit.
void fly_bullets(State& state, Events& events);

}  // namespace quartet::invaders
