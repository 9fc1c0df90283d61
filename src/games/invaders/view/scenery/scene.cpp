#include "games/invaders/view/scenery/scene.h"

#include <algorithm>

#include "games/invaders/view/scenery/brushes.h"
#include "gfx/space.h"

namespace quartet::invaders::scenery {

Scene::Scene(Color space) : sky_rows_(stage.height, space) {}

void Scene::add_haze(int top, int bottom, Color haze) {
  constexpr int bands = 9;
  for (int y = top; y < stage.height; ++y) {
    // Every other row takes its colour from higher up, which interlaces the edges of the bands.
    const int depth = std::max(0, y - top - 4 * (y % 2));
    const int band = std::min(bands, depth * bands / (bottom - top));
    // The haze thickens slowly at first, which keeps the sky dark behind the aliens.
    sky_rows_[y] = mix(sky_rows_[y], haze, 100 * band * (band + 2) / (bands * (bands + 2)));
  }
}

void Scene::add_moving(const Canvas& picture, int speed) {
  layers_.push_back({PackedPicture(picture), picture.size().width, speed});
}

void Scene::draw(Canvas& canvas, Ticks travel, int streak) const {
  for (int y = 0; y < stage.height; ++y) canvas.fill(stage.strip(y, 1), sky_rows_[y]);
  // The stars are the farthest things, so they are slow. Their streaks lie across the path of the
  // shots, and cannot be taken for them.
  draw_starfield(canvas, stage, -travel / 8, 0, {-3 * streak, 0});
  for (const Layer& layer : layers_) {
    const auto scrolled = static_cast<int>(travel * layer.speed / 100 % layer.width);
    for (int left = -scrolled; left < stage.width; left += layer.width)
      layer.picture.draw(canvas, {left, 0});
  }
}

}  // namespace quartet::invaders::scenery
