#pragma once

#include <array>

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

/// The ship's bounding radius, in px.
inline constexpr int ship_reach = 12;
inline constexpr Angle turn_per_tick = 270 * degree / ticks_per_second;

/// The ship's centre stays between these limits, and to the right of the start line.
inline constexpr int highest_y = from_px(10);
inline constexpr int lowest_y = from_px(field_height - 10);

/// The ship's hitbox: a dart, made of a left and a right triangle.
std::array<Shape, 2> hull_of(Point at, Angle heading);

/// Turns, and changes speed as far as the fuel allows.
void steer(State& state, Input input, Events& events);

/// Moves the ship forward by `clock_steps` of the world's clock.
void fly(Ship& ship, int clock_steps);

/// Moves the ship to a random point in its cloud, and changes its speed at random within the speed
/// spread.
void jump(State& state, Events& events);

}  // namespace quartet::quantum
