#pragma once

#include <cstdint>
#include <vector>

#include "core/ticks.h"
#include "gfx/packed_picture.h"

namespace quartet {

/// Pictures that repeat sideways and scroll at their own speeds. Each new layer goes in front. A
/// layer's `pace` is its speed as a percentage of the camera's, so at 0 it stands still.
class Parallax {
 public:
  void add_layer(const Canvas& picture, int pace);
  /// Adds a picture that stands still, and that even the widest canvas shows only once.
  void add_landmark(const Canvas& picture, Point corner = {});
  /// Adds a strip that starts `top` px down, and plays its frames forwards and then backwards.
  void add_swinging(std::vector<PackedPicture> frames, int width, int top, int pace);

  /// Draws the layers across the canvas. Their top left is at `origin` while `camera_x` is 0 px.
  void draw_layers(Canvas& canvas, Point origin, std::int64_t camera_x, Ticks time = 0) const;

 private:
  struct Layer {
    std::vector<PackedPicture> frames;
    int width = 0;  ///< After which it repeats, or 0 for a landmark.
    Point corner;
    int pace = 0;
  };

  std::vector<Layer> layers_;
};

}  // namespace quartet
