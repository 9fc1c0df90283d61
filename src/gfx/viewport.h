#pragma once

#include "core/geometry.h"

namespace quartet {

/// Where a canvas goes in a window, in the window's real pixels.
struct Viewport {
  Size canvas;
  Rect place;

  /// Scales by a whole number where that fills most of the window; never stretches.
  static Viewport fit(Size canvas, Size window);
  /// Scales as large as fits. This is for phones, where space is scarce and single pixels are too
  /// small to see.
  static Viewport fill(Size canvas, Size window);

  bool is_whole_multiple() const { return place.size() == canvas * whole_factor(); }
  /// The smallest whole factor that makes the canvas at least as large as `place`.
  int whole_factor() const { return std::max(1, (place.width + canvas.width - 1) / canvas.width); }

  /// The canvas pixel under a window pixel. It may lie outside the canvas.
  Point to_canvas(Point in_window) const;
};

}  // namespace quartet
