#pragma once

#include <array>
#include <span>

#include "core/fixed.h"

namespace quartet::quantum {

/// A circle or a convex polygon, in subpixels. The same shape is used for drawing and for
/// collisions.
struct Shape {
  static constexpr int most_corners = 5;

  Point centre;
  int radius = 0;  ///< The circle's radius, or the polygon's bounding radius.
  int corner_count = 0;
  std::array<Point, most_corners> corner_places{};  ///< Clockwise on the screen.

  static Shape circle(Point centre, int radius) { return {centre, radius}; }
  /// `corners` are relative to the centre, and are rotated by `angle`.
  static Shape polygon(Point centre, std::span<const Point> corners, Angle angle = 0);
  static Shape regular(Point centre, int corners, int radius, Angle angle);
  static Shape rectangle(Point centre, Size size, Angle angle);

  bool operator==(const Shape&) const = default;
  std::span<const Point> corners() const { return std::span(corner_places).first(corner_count); }
  Shape moved(Point offset) const;
  Shape turned(Angle angle) const;
};

/// Whether the two shapes overlap or touch. The first must be a polygon; the other may be a circle.
bool touch(const Shape& polygon, const Shape& other);

constexpr bool within(Point first, Point second, std::int64_t distance) {
  return dot(first - second, first - second) <= distance * distance;
}

}  // namespace quartet::quantum
