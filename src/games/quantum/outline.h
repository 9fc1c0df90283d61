#pragma once

#include <array>

#include "games/quantum/rules/shape.h"

namespace quartet::quantum {

/// A shape made ready to tell how far pixels are from it. For pictures and bots, not for the rules.
class Outline {
 public:
  explicit Outline(const Shape& shape);

  /// From the middle of that pixel to the shape's edge, in px. Inside, it is negative.
  float distance_to(Point pixel) const;
  /// The pixels that come within `margin` px of it, and perhaps some more.
  Rect bounds(int margin) const { return bounds_.inset(-margin); }

  /// `distance_to` for some pixels side by side, several times as fast. It is exact up to a pixel
  /// outside the shape, and beyond that may be too small.
  static constexpr int batch = 8;
  std::array<float, batch> distances_from(Point first) const;

  /// The part of a row of `area` that holds all its pixels within a pixel of the shape.
  Rect part_of_row(Rect area, int y) const;

 private:
  struct Edge {
    float x, y, along_x, along_y, length;
  };

  float x_, y_, radius_;
  Rect bounds_;
  int edge_count_;
  std::array<Edge, Shape::most_corners> edges_{};
};

}  // namespace quartet::quantum
