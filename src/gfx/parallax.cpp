#include "gfx/parallax.h"

#include <cstdlib>
#include <utility>

#include "gfx/brushwork.h"

namespace quartet {

void Parallax::add_layer(const Canvas& picture, int pace) {
  layers_.push_back({{}, picture.size().width, 0, pace});
  layers_.back().frames.emplace_back(picture);
}

void Parallax::add_swinging(std::vector<PackedPicture> frames, int width, int top, int pace) {
  layers_.push_back({std::move(frames), width, top, pace});
}

void Parallax::draw_layers(Canvas& canvas, Rect area, std::int64_t camera_x, Ticks time) const {
  using brushwork::wrapped;
  constexpr int ticks_per_frame = 4;
  for (const Layer& layer : layers_) {
    const int last = static_cast<int>(layer.frames.size()) - 1;
    const int frame = last == 0 ? 0 : std::abs(wrapped(time / ticks_per_frame, 2 * last) - last);
    const int shift = wrapped(camera_x * layer.pace / 100, layer.width);
    for (int x = -shift; x < area.width; x += layer.width)
      layer.frames[frame].draw(canvas, area.corner() + Point{x, layer.top});
  }
}

}  // namespace quartet
