#include "games/quantum/view/backdrops/brushes.h"

#include <algorithm>
#include <cstdlib>

namespace quartet::quantum::backdrops {

double jitter(Random& random, double most) { return most * random.between(-100, 100) / 100; }

double glow_at(Point at, Point centre, Size reach) {
  const double across = 1.0 * (at.x - centre.x) / reach.width;
  const double down = 1.0 * (at.y - centre.y) / reach.height;
  const double dimming = 1 + across * across + down * down;
  return 1 / (dimming * dimming);
}

int spread(const Canvas& layer, int index, int count, Random& random) {
  const int pitch = layer.size().width / count;
  return index * layer.size().width / count + random.below(pitch * 2 / 3 + 1);
}

SkyShades sky_shades(Color dark, Color middle, Color light) {
  constexpr int half = std::tuple_size_v<SkyShades> / 2;
  SkyShades shades;
  for (int step = 0; step <= half; ++step) {
    shades[step] = mix(dark, middle, 100 * step / half);
    shades[half + step] = mix(middle, light, 100 * step / half);
  }
  return shades;
}

void draw_block(Canvas& layer, Rect area, Color color) {
  const int width = layer.size().width;
  area.x = wrapped(area.x, width);
  layer.fill(area, color);
  if (area.right() > width) layer.fill(area.moved({-width, 0}), color);
}

void draw_stroke(Canvas& layer, Point from, Point to, int width, Color color) {
  const Point offset = to - from;
  const int steps = std::max({1, std::abs(offset.x), std::abs(offset.y)});
  for (int step = 0; step <= steps; ++step) {
    const double along = 1.0 * step / steps;
    const Point at = from + Point{whole(offset.x * along), whole(offset.y * along)};
    draw_block(layer, Rect::around(at, {width, width}), color);
  }
}

void draw_facet(Canvas& layer, std::initializer_list<Point> corners, Color color) {
  brushwork::for_each_row_of(corners, [&](Rect row) { draw_block(layer, row, color); });
}

void draw_orb(Canvas& layer, Point centre, int radius, const Tones& tones) {
  const Point to_light{-radius, -radius};
  paint_each(layer, Rect::around(centre, {2 * radius + 1, 2 * radius + 1}), [&](Point at) {
    if (length_of(at - centre) > radius + 0.3) return Color{};
    if (length_of(at - centre - to_light * 2 / 5) < 0.3 * radius) return tones.lit;
    return length_of(at - centre - to_light / 4) < 0.9 * radius ? tones.body : tones.shadow;
  });
}

void draw_bank(Canvas& layer, const Edge& edge, int height, const Tones& tones) {
  for (int x = 0; x < layer.size().width; ++x) {
    const double along = 1.0 * x / layer.size().width + edge.heading / 2;
    const int depth = whole(height * (1 + 0.3 * sine(3 * along) + 0.18 * sine(8 * along + 0.3)));
    const Point crest = edge.at(x, depth);
    layer.fill({x, std::min(crest.y, edge.y), 1, depth + 1}, tones.shadow);
    layer.plot(crest, tones.body);
  }
}

}  // namespace quartet::quantum::backdrops
