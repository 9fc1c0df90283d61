#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int fighter_speed = from_px(3);
inline constexpr int bullet_speed = from_px(7);
inline constexpr int safety_ticks = 2 * ticks_per_second;
inline constexpr int leftmost_fighter_x = from_px(left_edge + fighter_width / 2);
inline constexpr int rightmost_fighter_x = from_px(right_edge - fighter_width / 2);

int duration_of(Power power);
int reload_ticks_of(const Fighter& fighter);
int speed_of(const Fighter& fighter);
int nearest_fighter_x(const State& state, int x);

/// Runs one tick of a fighter: its timers, its movement and its gun.
void fly_fighter(State& state, int player, Stick stick, Events& events);

/// Gives the fighter a power, or restarts the timer if it already has that power.
void grant(Fighter& fighter, Power power);

/// Costs a life, unless the fighter is shielded or still invulnerable from the last hit.
void hit_fighter(State& state, int player, Events& events);

}  // namespace quartet::invaders
