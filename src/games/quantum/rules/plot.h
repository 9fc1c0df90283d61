#pragma once

#include <vector>

#include "games/quantum/rules/course.h"
#include "games/quantum/rules/hazards.h"

namespace quartet::quantum {

/// A chunk that is being filled. It knows where there is still room. Places are in px from the
/// chunk's left end, and shapes in subpixels.
class Plot {
 public:
  Plot(const Course& course, std::int64_t index);

  /// The y of the top edge for side -1, and of the bottom edge for side 1.
  static constexpr int edge(int side) { return side < 0 ? jungle_top : field_height; }
  /// The side of the field's middle that the route is on.
  int side_of_route(int x) const { return route.y_at(x) < jungle_middle ? -1 : 1; }

  /// Whether a disc touches nothing that is reserved, and stays `standoff` off the route.
  bool is_free(Point centre, int radius, int standoff = 0) const;
  /// How far a disc of that radius can slide from `from` at `angle` and stay free, up to `most`.
  int free_length(Point from, Angle angle, int radius, int standoff, int most) const;
  void reserve(Point centre, int radius) { reserved_.push_back({centre, radius}); }

  void add(const Shape& shape, bool is_trim = false) {
    chunk.obstacles.push_back({.shape = shape, .is_trim = is_trim});
  }
  /// Adds the group and reserves all that it sweeps, unless some of that is not free.
  bool add_if_free(const Group& group, int standoff = 0);
  /// Adds a mote, and reserves enough room around it for a ship to pass.
  void add_mote(Point at);

  const Stretch stretch;
  const int step;  ///< The chunk's place in its stretch, from 0.
  const int style;
  const int heat;
  const Route route;
  Random random;
  Chunk chunk;

 private:
  struct Disc {
    Point centre;
    int radius = 0;
  };
  std::vector<Disc> reserved_;
};

}  // namespace quartet::quantum
