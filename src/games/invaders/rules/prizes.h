#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// The bonus ship and the drops.

inline constexpr int bonus_ship_speed = subpixels * 3 / 2;
/// A new drop cannot be hit for this long, so bullets that were meant for aliens pass through it.
inline constexpr int drop_arming_ticks = 42;

constexpr bool is_armed(const Drop& drop) { return drop.age_ticks >= drop_arming_ticks; }
Point velocity_of(const Drop& drop);

/// The weapon that this level's bonus ship carries.
Power weapon_on_offer(const State& state);
void schedule_bonus_ship(State& state);
void fly_bonus_ship(State& state, Events& events);

/// Sometimes leaves a drop where an alien died.
void maybe_drop(State& state, Point at);
void fly_drops(State& state);

}  // namespace quartet::invaders
