#pragma once

#include <array>

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

/// No part of the ship is further from its middle, in px.
inline constexpr int ship_reach = 12;
inline constexpr Angle turn_a_tick = 270 * degree / ticks_per_second;

/// The ship's middle stays between these, and right of the start line.
inline constexpr int highest_y = from_px(10);
inline constexpr int lowest_y = from_px(field_height - 10);

/// A dart, as its left and its right wing.
std::array<Shape, 2> hull_of(Point at, Angle heading);

/// Turns, and changes speed as far as the fuel allows.
void steer(State& state, Input input, Events& events);

/// Flies on for `clock_steps` of the world's clock.
void fly(Ship& ship, int clock_steps);

/// Moves the ship to anywhere in its cloud, at any speed within its spread.
void jump(State& state, Events& events);

}  // namespace quartet::quantum
