#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// The aliens' usual fire.

inline constexpr int charge_ticks = 20;

/// Makes the swarm hold its fire for the level's `mercy_ticks`.
void show_mercy(State& state);

/// Fires the aliens that have finished charging. From time to time, another alien in formation
/// starts to charge.
void let_aliens_fire(State& state, Events& events);

/// Fires the alien's shot now.
void fire_shot(State& state, const Alien& alien, Events& events);

}  // namespace quartet::invaders
