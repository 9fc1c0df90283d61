#include "gfx/space.h"

#include <array>
#include <cmath>
#include <vector>

#include "core/random.h"
#include "gfx/brushwork.h"
#include "gfx/shapes.h"

namespace quartet {
namespace {

using brushwork::wrapped;

float share(int part, int whole) { return static_cast<float>(part) / static_cast<float>(whole); }

float blend(float from, float to, float along) { return from + (to - from) * along; }

float value_noise(Point place, Size grain, int period, int seed) {
  const auto corner = [&](int right, int down) {
    const int column = (place.x / grain.width + right) % (period / grain.width);
    return share(Random::at({column + 1000 * seed, place.y / grain.height + down}).below(1000),
                 1000);
  };
  const auto eased = [](float along) { return along * along * (3 - 2 * along); };
  const float across = eased(share(place.x % grain.width, grain.width));
  const float down = eased(share(place.y % grain.height, grain.height));
  return blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across),
               down);
}

}  // namespace

float clouds_at(Point place, Size grain, int period, int seed) {
  const auto octave = [&](int finer) {
    return value_noise(place, {grain.width / finer, grain.height / finer}, period, seed + finer);
  };
  return 0.56F * octave(1) + 0.26F * octave(2) + 0.12F * octave(4) + 0.06F * octave(8);
}

void draw_starfield(Canvas& canvas, Rect area, std::int64_t travel_x, std::int64_t travel_y,
                    Point streak) {
  struct Layer {
    int slowness;
    int px_per_star;
    Color color;
  };
  constexpr std::array<Layer, 3> layers{
      {{4, 2600, ink::night[3]}, {2, 5200, ink::steel[0]}, {1, 12000, ink::steel[2]}}};
  const Canvas::Clip clip(canvas, area);
  Random random(9);
  for (const Layer& layer : layers) {
    for (int star = 0; star < area.size().area() / layer.px_per_star; ++star) {
      const int x = wrapped(random.below(area.width) + travel_x / layer.slowness, area.width);
      const int y = wrapped(random.below(area.height) + travel_y / layer.slowness, area.height);
      const Point place = area.corner() + Point{x, y};
      draw_line(canvas, place, place - streak / layer.slowness, layer.color);
    }
  }
}

}  // namespace quartet
