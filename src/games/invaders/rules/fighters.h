#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int safety_ticks = 2 * ticks_per_second;
inline constexpr int leftmost_fighter_x = from_px(left_edge + fighter_width / 2);
inline constexpr int rightmost_fighter_x = from_px(right_edge - fighter_width / 2);

int duration_of(Power power, const Fighter& fighter);
int speed_of(const Fighter& fighter, const Tuning& tuning);
int nearest_fighter_x(const State& state, int x);

/// Whether two fighters fly close enough to share their kills, each of which then lengthens both
/// chains.
bool are_linked(const State& state);

/// Runs one tick of a fighter: its timers, its movement and its gun.
void fly_fighter(State& state, int player, Stick stick, Events& events);

/// Gives the fighter a power, or restarts the timer if it already has that power. A weapon takes
/// the place of any other.
void grant(Fighter& fighter, Power power);

/// Costs a life and the chain, unless the fighter is shielded or still invulnerable from the last
/// hit.
void hit_fighter(State& state, int player, Harm harm, Events& events);
/// Hits every fighter whose hull touches `box`, which is in px.
void hit_fighters_in(State& state, Rect box, Harm harm, Events& events);

}  // namespace quartet::invaders
