#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int charge_ticks = 20;
/// Every manner of march repeats within this.
inline constexpr int sway_period_ticks = 360;

/// Lines the level's aliens up at the top left.
void form_swarm(State& state);
void march(State& state, Events& events);

/// Sideways, in subpixels a tick, averaged over a beat.
int swarm_velocity(const State& state);

/// Now and then has an alien start to glow, and fires those that have glowed long enough.
void let_aliens_fire(State& state, int mean_ticks, Events& events);

}  // namespace quartet::invaders
