#pragma once

#include <vector>

#include "core/ticks.h"
#include "gfx/packed_picture.h"

namespace quartet::invaders::scenery {

/// A backdrop: a plain sky, the stars, and layers that slide to the left at their own speeds.
/// It is painted once, so drawing a frame only copies pixels.
class Panorama {
 public:
  /// The sky is `space` all over, until `add_haze` changes it.
  explicit Panorama(Color space);

  /// Fades the sky to `haze` in flat bands, between the rows `top` and `bottom`.
  void add_haze(int top, int bottom, Color haze);

  /// Adds a picture that repeats sideways, in front of the others. `pace` is its speed, as a
  /// percentage of the travel.
  void add_layer(const Canvas& picture, int pace);
  /// Adds a picture that stands still, and that even the widest sky shows only once.
  void add_landmark(const Canvas& picture, Point corner = {});

  /// Stands on the middle of the bottom edge of `over`, and fills the canvas from there up.
  /// `travel` is in px. The stars stretch into lines as `streak` grows from zero.
  void draw(Canvas& canvas, Rect over, Ticks travel, int streak) const;

 private:
  struct Layer {
    PackedPicture picture;
    Point corner;
    int period = 0;  ///< In px. It is 0 for a landmark.
    int pace = 0;
  };

  std::vector<Color> sky_rows_;
  std::vector<Layer> layers_;
};

}  // namespace quartet::invaders::scenery
