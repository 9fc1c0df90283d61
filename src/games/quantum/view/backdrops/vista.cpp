#include "games/quantum/view/backdrops/vista.h"

#include "core/random.h"
#include "games/quantum/view/backdrops/brushes.h"
#include "gfx/shapes.h"

namespace quartet::quantum::backdrops {
namespace {

// A sky's two ends do not match, but with its mirror image beside it, it repeats without a seam.
Canvas with_mirror_image(const Canvas& sky) {
  const auto [width, height] = sky.size();
  Canvas both({2 * width, height});
  both.draw(sky, {});
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) both.plot({2 * width - 1 - x, y}, sky.at({x, y}));
  }
  return both;
}

}  // namespace

Vista::Vista(const Canvas& sky, Color beyond) : size_(sky.size()), beyond_(beyond) {
  add_layer(with_mirror_image(sky), 0);
}

void Vista::set_specks(Color color, Point drift) {
  speck_color_ = color;
  speck_drift_ = drift;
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
    for (int repeat = place.x; repeat < canvas.clip().right(); repeat += size_.width)
      canvas.fill({repeat, place.y, pace > 45 ? 2 : 1, 1}, speck_color_);
  }
}

void Vista::draw(Canvas& canvas, Rect window, std::int64_t camera_x, int camera_y,
                 Ticks time) const {
  const Canvas::Clip clip(canvas, window);
  if (canvas.clip().empty()) return;
  const Point corner = window.corner() - Point{0, camera_y};
  canvas.fill(window.strip(0, -camera_y), beyond_);
  canvas.fill(window.strip(size_.height - camera_y, window.height + camera_y), beyond_);
  draw_layers(canvas, corner, camera_x, time);
  draw_specks(canvas, corner, camera_x, time);
}

}  // namespace quartet::quantum::backdrops
