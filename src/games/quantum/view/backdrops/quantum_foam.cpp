#include "games/quantum/view/backdrops/brushes.h"
#include "games/quantum/view/backdrops/jungle.h"

namespace quartet::quantum::backdrops {
namespace {

constexpr Color foam_dark = mix(ink::black, ink::pink[0], 12);
constexpr Color foam_plum = mix(mix(ink::black, ink::pink[0], 38), ink::violet[0], 24);
constexpr Color foam_light = mix(ink::violet[0], ink::pink[0], 62);

// How much light the film of a bubble adds at `offset` from its centre: most at its rim, and more
// on the side that faces the light.
double film_light(Point offset, int radius) {
  if (std::max(std::abs(offset.x), std::abs(offset.y)) > radius) return 0;
  const double outwards = length_of(offset) / radius;
  if (outwards > 1) return 0;
  const double facing = -0.7 * (offset.x + offset.y) / radius;
  const double squared = outwards * outwards;
  const bool gleams = outwards > 0.8 && outwards < 0.87 && facing > 0.94 * outwards;
  return squared * squared * squared * (0.2 + 0.1 * facing) + (gleams ? 0.14 : 0);
}

Canvas paint_vast_bubbles() {
  struct Globe {
    Point centre;
    int radius;
  };
  static constexpr std::array<Globe, 5> globes{
      {{{440, 190}, 148}, {{250, 130}, 84}, {{70, 240}, 116}, {{610, 96}, 70}, {{268, 250}, 44}}};
  return paint_sky(sky_shades(foam_dark, foam_plum, foam_light), [](Point at) {
    double brightness = 0.14 + 0.56 * glow_at(at, {380, 180}, {560, 230});
    for (const Globe& globe : globes) brightness += film_light(at - globe.centre, globe.radius);
    return brightness;
  });
}

void draw_bubble(Canvas& layer, Point centre, int radius, const Tones& tones) {
  paint_each(layer, Rect::around(centre, {2 * radius + 1, 2 * radius + 1}), [&](Point at) {
    const Point offset = at - centre;
    const double distance = length_of(offset);
    if (distance > radius + 0.3) return Color{};
    const double facing = -0.707 * (offset.x + offset.y);
    if (distance > radius - 0.8) return facing > 0 ? tones.lit : tones.body;
    if (distance > 0.64 * radius && distance < 0.78 * radius && facing > 0.9 * distance)
      return tones.lit;
    // Light that has passed through the bubble gathers in a crescent on its far side.
    return length_of(offset + Point{radius, radius} / 6) > radius ? tones.body : tones.shadow;
  });
}

// Heaps of bubbles along both edges, which grow finer towards their peaks.
Canvas paint_froth(int width, int heaps, int tallest, int largest, const Tones& tones,
                   Random& random) {
  Canvas layer = blank_layer(width);
  for (const Edge& edge : both_edges) {
    draw_bank(layer, edge, tallest / 7, tones);
    for (int heap = 0; heap < heaps; ++heap) {
      const int x = spread(layer, heap, heaps, random);
      const int peak = random.between(tallest / 2, tallest);
      const double lean = jitter(random, 40);
      for (int height = peak; height > 0;) {
        const double down = 1 - 1.0 * height / peak;
        const int radius = whole(3 + (largest - 3) * down);
        const int middle = x + whole(lean * (1 - down) * (1 - down));
        const int reach = whole(0.6 * width / heaps * down * down * down);
        for (int offset = -reach; offset <= reach; offset += radius * 3 / 2) {
          const Point shift{whole(jitter(random, radius)), whole(jitter(random, radius / 2.0))};
          draw_bubble(layer, edge.at(middle + offset, height) + shift,
                      random.between(radius / 2 + 1, radius), tones);
        }
        height -= radius * 3 / 4 + 2;
      }
    }
  }
  return layer;
}

}  // namespace

Vista paint_quantum_foam() {
  Random random(8);
  Vista vista(paint_vast_bubbles(), foam_dark);
  const Tones far = tones_of(mix(foam_dark, foam_plum, 58), foam_light, 34);
  vista.add_layer(paint_froth(800, 6, 150, 13, far, random), 10);
  const Tones middle = tones_of(mix(foam_dark, foam_plum, 22), foam_light, 42);
  vista.add_layer(paint_froth(1040, 5, 104, 24, middle, random), 26);
  const Tones near = tones_of(mix(ink::black, foam_dark, 56), foam_light, 36);
  vista.add_layer(paint_froth(1360, 7, 44, 30, near, random), 50);
  vista.set_specks(mix(foam_light, ink::pink[0], 80), {0, -12});
  return vista;
}

}  // namespace quartet::quantum::backdrops
