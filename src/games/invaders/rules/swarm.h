#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int charge_ticks = 20;
/// Every `March` pattern repeats within this period.
inline constexpr int sway_period_ticks = 360;

/// Lines the level's aliens up at the top left.
void form_swarm(State& state);
void march(State& state, Events& events);

/// The swarm's sideways velocity in subpixels per tick, averaged over a beat.
int swarm_velocity(const State& state);

/// Fires the aliens that have finished charging. About every `mean_ticks`, another alien starts to
/// charge.
void let_aliens_fire(State& state, int mean_ticks, Events& events);

}  // namespace quartet::invaders
