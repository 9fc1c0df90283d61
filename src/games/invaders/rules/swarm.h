#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// Every `March` pattern repeats within this period.
inline constexpr int sway_period_ticks = 360;

/// Gives the level's aliens their places at the top left.
void form_swarm(State& state);
/// Calls in the level's next wave once few aliens are left.
void reinforce(State& state, Events& events);
void march(State& state, Events& events);

/// Where the alien of that slot is while it is in formation.
Point home_of(const State& state, Point slot);
/// How many aliens the swarm had when it was last at its fullest.
int full_strength(const State& state);

/// The swarm's sideways velocity in subpixels per tick, averaged over a beat.
int swarm_velocity(const State& state);

}  // namespace quartet::invaders
