#pragma once

#include <cstdint>

#include "core/geometry.h"

namespace quartet {

// Fixed-point lengths and angles. Unlike floats, they give the same bits on every machine.

/// Lengths in the rules are in 256ths of a pixel.
inline constexpr int subpixels = 256;

constexpr int from_px(int pixels) { return pixels * subpixels; }
constexpr Point from_px(Point pixels) { return pixels * subpixels; }
/// Rounds down, on both sides of zero.
constexpr int to_px(int length) { return length >> 8; }
constexpr Point to_px(Point place) { return {to_px(place.x), to_px(place.y)}; }

/// In hundredths of a degree. On the screen 0 is right, and a quarter turn is down.
using Angle = int;
inline constexpr Angle degree = 100;
inline constexpr Angle full_turn = 360 * degree;

/// Wraps an angle into the range from 0 up to, but not including, a full turn.
constexpr Angle normalised(std::int64_t angle) {
  return static_cast<Angle>((angle % full_turn + full_turn) % full_turn);
}

/// `amplitude` × sin(`angle`), rounded to the nearest.
int sine(std::int64_t angle, int amplitude);

/// A vector of that length and direction.
inline Point towards(Angle angle, int length) {
  return {sine(angle + full_turn / 4, length), sine(angle, length)};
}

/// The direction of a vector, from 0 up to a full turn.
Angle angle_of(Point vector);

constexpr std::int64_t dot(Point first, Point second) {
  return std::int64_t{first.x} * second.x + std::int64_t{first.y} * second.y;
}
constexpr std::int64_t cross(Point first, Point second) {
  return std::int64_t{first.x} * second.y - std::int64_t{first.y} * second.x;
}

}  // namespace quartet
