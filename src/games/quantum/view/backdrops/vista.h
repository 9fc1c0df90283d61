#pragma once

#include <cstdint>
#include <vector>

#include "core/ticks.h"
#include "gfx/packed_picture.h"

namespace quartet::quantum::backdrops {

/// A painted place: layers that repeat sideways, drawn in the order in which they were added. A
/// layer's `pace` is its speed as a percentage of the camera's.
class Vista {
 public:
  /// `sky` is opaque and stands still. `beyond` shows where a window reaches above or below it.
  Vista(const Canvas& sky, Color beyond);

  void add_layer(const Canvas& picture, int pace);
  /// A strip that starts `top` px down, and plays its frames forwards and then backwards.
  void add_swinging(std::vector<PackedPicture> frames, int width, int top, int pace);
  /// Dust in front of all the layers. `drift` is in px a second.
  void set_specks(Color color, Point drift);

  void draw(Canvas& canvas, Rect window, std::int64_t camera_x, int camera_y, Ticks time) const;

 private:
  struct Layer {
    std::vector<PackedPicture> frames;
    int width = 0;
    int top = 0;
    int pace = 0;

    const PackedPicture& frame_at(Ticks time) const;
  };

  void draw_specks(Canvas& canvas, Point corner, std::int64_t camera_x, Ticks time) const;

  std::vector<Layer> layers_;
  Size size_;
  Color beyond_;
  Color speck_color_;
  Point speck_drift_;
};

}  // namespace quartet::quantum::backdrops
