#pragma once

#include <array>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

Shot shot_of(Species species, Point muzzle, Random& random);

Shot spore_from(Point at);

/// Moves a shot by one tick. A seeker steers towards `target_x`.
void advance(Shot& shot, int target_x);

bool is_ready_to_split(const Shot& bomb);
std::array<Shot, 3> shards_of(const Shot& bomb);

/// Moves the enemy's shots, and resolves their hits.
void fly_shots(State& state, Events& events);

}  // namespace quartet::invaders
