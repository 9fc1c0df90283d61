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
  /// A box that holds every pixel within `margin` px of the shape.
  Rect bounds(int margin) const { return bounds_.inset(-margin); }

  static constexpr int batch = 8;
  /// Of neighbouring pixels in a row: the distance, and for those inside the shape the unit vector
  /// that points out through the nearest edge.
  struct Samples {
    std::array<float, batch> distance, normal_x, normal_y;
  };
  /// Several times as fast as `distance_to` for each pixel. The distances are exact up to half a
  /// pixel outside the shape, and may be too small beyond that.
  Samples samples_from(Point first) const;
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
