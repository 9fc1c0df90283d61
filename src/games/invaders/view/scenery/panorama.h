#pragma once

#include <vector>

#include "core/ticks.h"
#include "gfx/parallax.h"

namespace quartet::invaders::scenery {

/// A backdrop: a plain sky, the stars, and layers that slide to the left at their own speeds.
/// It is painted once, so drawing a frame only copies pixels.
class Panorama : public Parallax {
 public:
  /// The sky is `space` all over, until `add_haze` changes it.
  explicit Panorama(Color space);

  /// Fades the sky to `haze` in flat bands, between the rows `top` and `bottom`.
  void add_haze(int top, int bottom, Color haze);

  /// Stands on the middle of the bottom edge of `over`, and fills the canvas from there up.
  /// `travel` is in px. The stars stretch into lines as `streak` grows from zero.
  void draw(Canvas& canvas, Rect over, Ticks travel, int streak) const;

 private:
  std::vector<Color> sky_rows_;
};

}  // namespace quartet::invaders::scenery
