#include "games/invaders/view/scenery/panorama.h"

#include <algorithm>
#include <array>

#include "games/invaders/view/scenery/brushes.h"
#include "gfx/palette.h"
#include "gfx/shapes.h"
#include "gfx/space.h"

namespace quartet::invaders::scenery {

namespace {

// Fills the sky above the backdrop on a tall stage. It thins out downwards, to nothing.
Canvas paint_nebula() {
  constexpr std::array shades{Color{}, ink::night[1], ink::violet[0], ink::violet[1]};
  constexpr Size size{640, 560};
  constexpr float fade_height = 260;
  Canvas nebula(size);
  for (Point at; at.y < size.height; ++at.y) {
    const float thickness = std::min(1.0F, static_cast<float>(size.height - at.y) / fade_height);
    for (at.x = 0; at.x < size.width; ++at.x)
      nebula.plot(at,
                  shade_at(at, shades,
                           thickness * (1.9F * clouds_at(at, {160, 128}, size.width, 4) - 0.5F)));
  }
  return nebula;
}

void draw_nebula(Canvas& canvas, int bottom, Ticks travel) {
  static const Canvas nebula = paint_nebula();
  const auto [width, height] = nebula.size();
  for (int x = -brushwork::wrapped(travel / 16, width); x < canvas.size().width; x += width)
    canvas.draw(nebula, {x, std::min(0, bottom - height)});
}

}  // namespace

Panorama::Panorama(Color space) : sky_rows_(backdrop.height, space) {}

void Panorama::add_haze(int top, int bottom, Color haze) {
  constexpr int bands = 9;
  for (int y = top; y < backdrop.height; ++y) {
    // Every other row takes its colour from higher up, which interlaces the edges of the bands.
    const int depth = std::max(0, y - top - 4 * (y % 2));
    const int band = std::min(bands, depth * bands / (bottom - top));
    // The haze thickens slowly at first, which keeps the sky dark behind the aliens.
    sky_rows_[y] = mix(sky_rows_[y], haze, 100 * band * (band + 2) / (bands * (bands + 2)));
  }
}

void Panorama::draw(Canvas& canvas, Rect over, Ticks travel, int streak) const {
  const Rect sky = canvas.bounds().strip(0, over.bottom());
  const Point origin{over.centre().x - backdrop.width / 2, sky.bottom() - backdrop.height};
  const Canvas::Clip clip(canvas, sky);
  for (int y = 0; y < sky.height; ++y)
    canvas.fill(sky.strip(y, 1), sky_rows_[std::max(0, y - origin.y)]);
  constexpr int thin_fringe = 48;  // px. So little of the nebula would hardly show.
  if (origin.y > thin_fringe) draw_nebula(canvas, origin.y, travel);
  // The stars are the farthest things, so they are slow. Their streaks lie across the path of the
  // shots, and cannot be taken for them.
  draw_starfield(canvas, sky, -travel / 8, 0, {-3 * streak, 0});
  draw_layers(canvas, origin, travel);
}

}  // namespace quartet::invaders::scenery
