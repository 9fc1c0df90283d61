#pragma once

#include <vector>

#include "core/ticks.h"
#include "gfx/canvas.h"
#include "gfx/packed_picture.h"

namespace quartet::invaders::scenery {

/// A backdrop: a plain sky, the stars, and layers that slide to the left at their own speeds.
/// It is painted once, so drawing a frame only copies pixels.
class Scene {
 public:
  /// The sky is `space` all over, until `add_haze` changes it.
  explicit Scene(Color space);

  /// Fades the sky to `haze` in flat bands, between the rows `top` and `bottom`.
  void add_haze(int top, int bottom, Color haze);

  /// Puts a layer that never moves in front of those added so far.
  void add_still(const Canvas& picture) { add_moving(picture, 0); }
  /// Likewise, but it moves by `speed` px for every 100 px of travel. The picture repeats from left
  /// to right, and must be at least as wide as the stage.
  void add_moving(const Canvas& picture, int speed);

  /// `travel` is in px. The stars stretch into lines as `streak` grows from zero.
  void draw(Canvas& canvas, Ticks travel, int streak) const;

 private:
  struct Layer {
    PackedPicture picture;
    int width = 0;
    int speed = 0;
  };

  std::vector<Color> sky_rows_;
  std::vector<Layer> layers_;
};

}  // namespace quartet::invaders::scenery
