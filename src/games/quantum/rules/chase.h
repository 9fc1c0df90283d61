#pragma once

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

/// The speed of the collapse, in px/s. Top speed outruns it for two laps. Later only bursts do.
int chaser_speed(const State& state);

/// Starts, moves and ends the collapse that pursues the ship. Returns true if it has caught it.
bool pursue(const World& world, State& state, int clock_steps, Events& events);

}  // namespace quartet::quantum
