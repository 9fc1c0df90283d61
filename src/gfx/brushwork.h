#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <numbers>

#include "core/geometry.h"
#include "gfx/palette.h"

// What the games' painted backdrops have in common.

namespace quartet::brushwork {

/// The colour `percent` of the way from `from` to `to`. The palette has too few dark shades for a
/// backdrop, so scenes mix its colours with their sky, as distance would.
constexpr Color mix(Color from, Color to, int percent) {
  Color mixed = ink::black;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const auto start = static_cast<int>(from.argb >> shift & 0xFFU);
    const auto end = static_cast<int>(to.argb >> shift & 0xFFU);
    mixed.argb |= static_cast<std::uint32_t>(start + (end - start) * percent / 100) << shift;
  }
  return mixed;
}

/// The remainder from 0 to `length` - 1, of a negative `place` too.
constexpr int wrapped(std::int64_t place, int length) {
  const auto rest = static_cast<int>(place % length);
  return rest < 0 ? rest + length : rest;
}

/// The nearest pixel.
inline int whole(double px) { return static_cast<int>(std::floor(px + 0.5)); }

/// The point `radius` px from `centre`, `turns` clockwise from the right.
inline Point around(Point centre, double radius, double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return centre + Point{whole(radius * std::cos(angle)), whole(radius * std::sin(angle))};
}

/// Calls `visit(Rect)` with each row of pixels of the convex polygon with these corners.
void for_each_row_of(std::initializer_list<Point> corners, const auto& visit) {
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  for (int y = top.y; y <= bottom.y; ++y) {
    int left = std::numeric_limits<int>::max();
    int right = std::numeric_limits<int>::min();
    Point from = *std::prev(corners.end());
    for (const Point to : corners) {
      if (y >= std::min(from.y, to.y) && y <= std::max(from.y, to.y)) {
        const double along = from.y == to.y ? 1 : 1.0 * (y - from.y) / (to.y - from.y);
        const int x = from.x + whole(along * (to.x - from.x));
        left = std::min(left, x);
        right = std::max(right, x);
      }
      from = to;
    }
    visit(Rect{left, y, right - left + 1, 1});
  }
}

}  // namespace quartet::brushwork
