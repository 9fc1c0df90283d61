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

/// The shorter turn from one direction to another. Clockwise is positive.
constexpr Angle turn_between(Angle from, Angle to) {
  return normalised(std::int64_t{to} - from + full_turn / 2) - full_turn / 2;
}

/// The ship's hitbox: a dart, made of a left and a right triangle.
std::array<Shape, 2> hull_of(Point at, Angle heading);

inline int highest_y_in(const State& state) { return highest_y + from_px(state.field_top()); }

inline constexpr int mire_speed = 140;      // px/s
inline constexpr int slow_zone_speed = 50;  // px/s
/// A ship that has had no input comes to rest here, in px from the start line.
inline constexpr int waiting_x = 2250;
int tailwind_of(const State& state);
/// How fast the ship really goes, in px/s: with its burst and the tailwind, or slowed by what it is
/// in. It is negative while a waiting ship drifts back from a jump.
int ground_speed(const World& world, const State& state);
/// How far something of that speed goes in that time, in subpixels.
constexpr int distance_in(int clock_steps, int speed) {
  return from_px(speed) * clock_steps / (clock_steps_per_tick * ticks_per_second);
}

/// How much burst the fuel above the reserve would buy, in px/s.
int affordable_boost(const State& state);
/// Turns, and changes speed or boosts as far as the fuel allows.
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
