#include "games/quantum/view/backdrops/vista.h"

#include <cstdlib>
#include <utility>

#include "core/random.h"
#include "games/quantum/view/backdrops/brushes.h"
#include "gfx/shapes.h"

namespace quartet::quantum::backdrops {

Vista::Vista(const Canvas& sky, Color beyond) : size_(sky.size()), beyond_(beyond) {
  add_layer(sky, 0);
}

void Vista::add_layer(const Canvas& picture, int pace) {
  layers_.push_back({{}, picture.size().width, 0, pace});
  layers_.back().frames.emplace_back(picture);
}

void Vista::add_swinging(std::vector<PackedPicture> frames, int width, int top, int pace) {
  layers_.push_back({std::move(frames), width, top, pace});
}

void Vista::set_specks(Color color, Point drift) {
  speck_color_ = color;
  speck_drift_ = drift;
}

const PackedPicture& Vista::Layer::frame_at(Ticks time) const {
  constexpr int ticks_per_frame = 4;
  const int last = static_cast<int>(frames.size()) - 1;
  if (last == 0) return frames.front();
  return frames[std::abs(wrapped(time / ticks_per_frame, 2 * last) - last)];
}

void Vista::draw_specks(Canvas& canvas, Point corner, std::int64_t camera_x, Ticks time) const {
  constexpr int specks = 44;
  constexpr int sway_ticks = 240;
  Random random(3);
  for (int speck = 0; speck < specks; ++speck) {
    const int pace = random.between(20, 60);
    const Ticks own_time = time * pace / 40 + random.below(sway_ticks);
    const std::int64_t x = random.below(size_.width) - camera_x * pace / 100 +
                           own_time * speck_drift_.x / ticks_per_second;
    const std::int64_t y = random.below(size_.height) + sway(own_time, sway_ticks, 4) +
                           own_time * speck_drift_.y / ticks_per_second;
    const Point place = corner + Point{wrapped(x, size_.width), wrapped(y, size_.height)};
    canvas.fill(Rect::at(place, {pace > 45 ? 2 : 1, 1}), speck_color_);
  }
}

void Vista::draw(Canvas& canvas, Rect window, std::int64_t camera_x, int camera_y,
                 Ticks time) const {
  const Canvas::Clip clip(canvas, window);
  if (canvas.clip().empty()) return;
  const Point corner = window.corner() - Point{0, camera_y};
  canvas.fill(window.strip(0, -camera_y), beyond_);
  canvas.fill(window.strip(size_.height - camera_y, window.height + camera_y), beyond_);
  for (const Layer& layer : layers_) {
    const PackedPicture& picture = layer.frame_at(time);
    const int shift = wrapped(camera_x * layer.pace / 100, layer.width);
    for (int x = -shift; x < window.width; x += layer.width)
      picture.draw(canvas, corner + Point{x, layer.top});
  }
  draw_specks(canvas, corner, camera_x, time);
}

}  // namespace quartet::quantum::backdrops
