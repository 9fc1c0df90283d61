#pragma once

#include <array>
#include <optional>

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

/// The ship's bounding radius, in px.
inline constexpr int ship_reach = 12;
inline constexpr Angle turn_per_tick = 270 * degree / ticks_per_second;

/// The ship's centre stays between these limits, and to the right of the start line. Where the
/// field begins lower, so does the first: see `highest_y_in`.
inline constexpr int highest_y = from_px(10);
inline constexpr int lowest_y = from_px(field_height - 10);

/// The ship's hitbox: a dart, made of a left and a right triangle.
std::array<Shape, 2> hull_of(Point at, Angle heading);

inline int highest_y_in(const State& state) { return highest_y + from_px(state.field_top()); }

inline constexpr int mire_speed = 140;  // px/s
int tailwind_of(const State& state);
bool is_mired(const World& world, const Ship& ship);
/// How fast the ship really goes, in px/s: with its burst and the tailwind, or slowed by a mire.
int ground_speed(const World& world, const State& state);
/// How far something of that speed goes in that time, in subpixels.
constexpr int distance_in(int clock_steps, int speed) {
  return from_px(speed) * clock_steps / (clock_steps_per_tick * ticks_per_second);
}

/// Turns, and changes speed as far as the fuel allows.
void steer(const World& world, State& state, Input input, Events& events);

/// Moves the ship forward by `clock_steps` of the world's clock.
void fly(const World& world, State& state, int clock_steps, Events& events);

/// If the cloud reaches through a barrier ahead: how far ahead of the ship its far side begins, in
/// subpixels. A jump then lands in that part of the cloud.
std::optional<int> tunnel_distance(const World& world, const State& state);

/// Moves the ship to a random point in its cloud, and changes its speed at random within the speed
/// spread. Returns true if it has tunnelled through a barrier.
bool jump(const World& world, State& state, Events& events);

}  // namespace quartet::quantum
