#pragma once

#include <span>
#include <vector>

#include "gfx/canvas.h"
#include "gfx/resampler.h"
#include "gfx/viewport.h"

namespace quartet {

/// Scales a canvas into a window's pixels on the CPU, redrawing only what changed since the last
/// frame.
class Enlarger {
 public:
  Enlarger() = default;
  explicit Enlarger(Viewport viewport);

  const Viewport& viewport() const { return viewport_; }

  /// `window` has rows of `pitch` pixels, and must still hold what the last call drew. Returns
  /// areas that cover all that was redrawn.
  std::vector<Rect> update(const Canvas& canvas, std::span<Color> window, int pitch);

 private:
  template <class Visit>
  std::vector<Rect> take_changes(const Canvas& canvas, Rect band, Visit visit_strip);
  template <int factor>
  std::vector<Rect> repeat_changes(const Canvas& canvas, Rect band, Surface window);
  std::vector<Rect> resample_changes(const Canvas& canvas, Rect band, Surface window);

  Viewport viewport_;
  Resampler resampler_;
  std::vector<Color> shown_;  // The canvas as it was last drawn.
};

}  // namespace quartet
