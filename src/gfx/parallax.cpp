#include "gfx/parallax.h"

#include <cstdlib>
#include <utility>

#include "gfx/brushwork.h"

namespace quartet {

void Parallax::add_layer(const Canvas& picture, int pace) {
  layers_.push_back({{PackedPicture(picture)}, picture.size().width, {}, pace});
}

void Parallax::add_landmark(const Canvas& picture, Point corner) {
  layers_.push_back({{PackedPicture(picture)}, 0, corner});
}

void Parallax::add_swinging(std::vector<PackedPicture> frames, int width, int top, int pace) {
  layers_.push_back({std::move(frames), width, {0, top}, pace});
}

void Parallax::draw_layers(Canvas& canvas, Point origin, std::int64_t camera_x, Ticks time) const {
  using brushwork::wrapped;
  constexpr int ticks_per_frame = 4;
  for (const Layer& layer : layers_) {
    const int last = static_cast<int>(layer.frames.size()) - 1;
    const int frame = last == 0 ? 0 : std::abs(wrapped(time / ticks_per_frame, 2 * last) - last);
    const Point corner = origin + layer.corner;
    if (layer.width == 0) {
      layer.frames[frame].draw(canvas, corner);
      continue;
    }
    const Rect seen = canvas.clip();
    const int shift = wrapped(camera_x * layer.pace / 100 + seen.x - corner.x, layer.width);
    for (int x = seen.x - shift; x < seen.right(); x += layer.width)
      layer.frames[frame].draw(canvas, {x, corner.y});
  }
}

}  // namespace quartet
