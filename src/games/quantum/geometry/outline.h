#pragma once

#include <array>

#include "games/quantum/rules/shape.h"

namespace quartet::quantum {

/// A shape prepared for signed-distance queries. It uses floats, so it is for drawing and for bots,
/// never for the rules.
class Outline {
 public:
  explicit Outline(const Shape& shape);

  /// The distance from the pixel's centre to the shape's edge, in px. It is negative inside the
  /// shape.
  float distance_to(Point pixel) const;
  struct Normal {
    float x = 0, y = 0;
  };
  /// For a pixel inside the shape: the unit vector that points out through the nearest edge.
  Normal normal_at(Point pixel) const;
  /// A box that holds every pixel within `margin` px of the shape.
  Rect bounds(int margin) const { return bounds_.inset(-margin); }

  /// `distances_from` computes `distance_to` for this many pixels of a row at once, several times
  /// faster. Its results are exact up to one pixel outside the shape, and may be too small beyond
  /// that.
  static constexpr int batch = 8;
  std::array<float, batch> distances_from(Point first) const;

  /// Narrows row `y` of `area` to a span that still holds every pixel within one pixel of the
  /// shape.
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
