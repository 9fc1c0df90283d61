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
