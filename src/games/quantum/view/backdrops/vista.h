#pragma once

#include <cstdint>

#include "gfx/parallax.h"

namespace quartet::quantum::backdrops {

/// A painted place: a still sky, the layers of its growth, and drifting dust.
class Vista : public Parallax {
 public:
  /// `sky` is opaque and stands still. `beyond` shows where a window reaches above or below it.
  Vista(const Canvas& sky, Color beyond);

  /// Dust in front of all the layers. `drift` is in px a second.
  void set_specks(Color color, Point drift);

  void draw(Canvas& canvas, Rect window, std::int64_t camera_x, int camera_y, Ticks time) const;

 private:
  void draw_specks(Canvas& canvas, Point corner, std::int64_t camera_x, Ticks time) const;

  Size size_;
  Color beyond_;
  Color speck_color_;
  Point speck_drift_;
};

}  // namespace quartet::quantum::backdrops
