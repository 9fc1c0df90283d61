#pragma once

#include <functional>

#include "gfx/canvas.h"

namespace quartet::quantum {

/// The part of a canvas that shows the world, and which way up. Upright, the world is turned a
/// quarter anticlockwise, so that the course runs up the screen.
struct Field {
  /// All of `room` along the course, and the middle `most_breadth` px of it across the course.
  static Field in(Rect room, bool is_upright, int most_breadth);

  /// Where the world is drawn before it is turned. The course runs to the right in it.
  Rect window() const { return is_upright ? Rect{0, 0, place.height, place.width} : place; }
  /// Where a pixel of `window()` ends up.
  Point on_stage(Point at) const {
    return is_upright ? Point{place.x + at.y, place.bottom() - 1 - at.x} : at;
  }
  /// Calls `draw_world`, which must cover `window()` of the canvas that it gets, and shows that.
  void draw(Canvas& canvas, const std::function<void(Canvas&)>& draw_world) const;

  Rect place;
  bool is_upright = false;
};

}  // namespace quartet::quantum
