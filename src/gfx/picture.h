#pragma once

#include "gfx/canvas.h"

namespace quartet {

/// A frame that is being drawn. Where a playfield needs finer pixels than the text around it, it
/// goes on a second canvas of twice the resolution, and shows through a hole in the first.
class Picture {
 public:
  static constexpr int fine_factor = 2;

  explicit Picture(Size size = {}) : canvas(size) {}

  /// Clears `hole` in the canvas, and returns the fine canvas. Call it anew for every frame.
  Canvas& open_fine(Rect hole);
  /// Ends the frame, and joins the two canvases if both were used.
  void finish();
  const Canvas& finished() const { return shows_fine_ ? fine_ : canvas; }

  Canvas canvas;

 private:
  Canvas fine_;
  bool is_fine_open_ = false;
  bool shows_fine_ = false;
};

}  // namespace quartet
