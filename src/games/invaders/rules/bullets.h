#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int bonus_ship_points = 500;
/// Shooting a penalty drop scores more than any alien, to tempt the player.
inline constexpr int penalty_points = 200;
inline constexpr int boss_hit_points = 10;
inline constexpr int boss_points = 5000;

constexpr int points_for(Species species) { return 10 * (static_cast<int>(species) + 1); }

/// Moves the fighters' bullets, and resolves their hits.
void fly_bullets(State& state, Events& events);

}  // namespace quartet::invaders
