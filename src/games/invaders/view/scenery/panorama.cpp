#include "games/invaders/view/scenery/panorama.h"

#include <algorithm>

#include "games/invaders/view/scenery/brushes.h"
#include "gfx/space.h"

namespace quartet::invaders::scenery {

Panorama::Panorama(Color space) : sky_rows_(old_stage.height, space) {}

void Panorama::add_haze(int top, int bottom, Color haze) {
  constexpr int bands = 9;
  for (int y = top; y < old_stage.height; ++y) {
    // Every other row takes its colour from higher up, which interlaces the edges of the bands.
    const int depth = std::max(0, y - top - 4 * (y % 2));
    const int band = std::min(bands, depth * bands / (bottom - top));
    // The haze thickens slowly at first, which keeps the sky dark behind the aliens.
    sky_rows_[y] = mix(sky_rows_[y], haze, 100 * band * (band + 2) / (bands * (bands + 2)));
  }
}

void Panorama::draw(Canvas& canvas, Ticks travel, int streak) const {
  for (int y = 0; y < old_stage.height; ++y) canvas.fill(old_stage.strip(y, 1), sky_rows_[y]);
  // The stars are the farthest things, so they are slow. Their streaks lie across the path of the
  // shots, and cannot be taken for them.
  draw_starfield(canvas, old_stage, -travel / 8, 0, {-3 * streak, 0});
  draw_layers(canvas, old_stage, travel);
}

}  // namespace quartet::invaders::scenery
