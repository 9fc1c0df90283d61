#pragma once

#include <algorithm>

#include "core/geometry.h"

namespace quartet {

/// How a canvas covers a window. Lengths other than the canvas's are in the window's real pixels.
struct Viewport {
  Size canvas;
  /// Where the canvas goes. At a whole scale its last row and column may overhang the window.
  Rect place;
  Size window = place.size();

  /// The canvas of at least `least` that fills the window with the largest pixels. The scale is a
  /// whole number, unless that would make the picture much smaller, or `is_exact` forbids it.
  static Viewport covering(Size window, Size least, bool is_exact = false);

  bool operator==(const Viewport&) const = default;
  double scale() const { return static_cast<double>(place.width) / canvas.width; }
  bool is_whole_multiple() const { return place.size() == canvas * whole_factor(); }
  /// The smallest whole factor that makes the canvas at least as large as `place`.
  int whole_factor() const { return std::max(1, (place.width + canvas.width - 1) / canvas.width); }

  /// The canvas pixel under a window pixel. It may lie outside the canvas.
  Point to_canvas(Point in_window) const;
};

}  // namespace quartet
