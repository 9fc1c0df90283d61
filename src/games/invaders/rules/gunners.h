#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// The aliens' usual fire.

inline constexpr int charge_ticks = 20;

/// Fires the aliens that have finished charging. About every `mean_ticks`, another alien in
/// formation starts to charge.
void let_aliens_fire(State& state, int mean_ticks, Events& events);

/// Fires the alien's shot now.
void fire_shot(State& state, const Alien& alien, Events& events);

}  // namespace quartet::invaders
