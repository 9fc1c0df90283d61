#include <array>

#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color saturn_sky = mix(ink::black, ink::violet[0], 45);
constexpr Color saturn_gold = mix(ink::night[1], mix(ink::yellow[0], ink::copper[3], 40), 36);
constexpr Color ring_ice = mix(mix(ink::night[2], ink::violet[1], 30), ink::copper[4], 19);
constexpr Point saturn_centre{316, 168};
constexpr int saturn_radius = 112;
constexpr double saturn_lean = 0.22;  // The rings rise this many px for each px to the right.

// The rings' colour `reach` planet radii from the centre, or clear in a gap.
Color ring_at(double reach) {
  struct Ringlet {
    double outer_edge;
    int brightness;  // In percent.
  };
  static constexpr std::array<Ringlet, 11> ringlets{{{1.3, 0},
                                                     {1.5, 28},
                                                     {1.62, 48},
                                                     {1.8, 84},
                                                     {1.86, 64},
                                                     {2.12, 100},
                                                     {2.22, 0},
                                                     {2.42, 72},
                                                     {2.52, 54},
                                                     {2.56, 0},
                                                     {2.64, 40}}};
  for (const auto [outer_edge, brightness] : ringlets) {
    if (reach < outer_edge)
      return brightness == 0 ? Color{} : mix(saturn_sky, ring_ice, brightness);
  }
  return {};
}

// The half of the rings that is in front of the planet, or the half behind it.
void draw_rings(Canvas& layer, bool in_front) {
  constexpr double flatness = 0.23;
  paint_each(layer, Rect::around(saturn_centre, Size{6, 2} * saturn_radius), [&](Point at) {
    const Point offset = at - saturn_centre;
    const double along = (offset.x - saturn_lean * offset.y) / saturn_radius;
    const double nearness = (offset.y + saturn_lean * offset.x) / saturn_radius / flatness;
    if ((nearness >= 0) != in_front) return Color{};
    const Color ring = ring_at(length_of(along, nearness));
    // The planet's shadow falls across the rings, to the right and behind.
    const bool shaded = along > 0 && nearness < 0 && std::abs(nearness + 0.9 * along) < 1.15;
    return shaded && !ring.is_clear() ? mix(ring, saturn_sky, 70) : ring;
  });
}

Canvas paint_ringed_planet() {
  Canvas layer = blank_layer();
  draw_rings(layer, false);
  const Color night = mix(saturn_sky, ink::night[2], 35);
  draw_ball(layer, saturn_centre, saturn_radius, night, [&](BallPoint ball) {
    // How much each belt is dimmed, in percent, from pole to pole. The darkest is the rings'
    // shadow.
    static constexpr std::array belts{36, 36, 22, 30, 12, 0,  18, 8,  0,  0,
                                      14, 66, 20, 8,  24, 14, 30, 36, 36, 36};
    const double south = ball.down + saturn_lean * ball.across - 0.23 * ball.depth;
    return mix(saturn_gold, night, belts[std::clamp(whole(10 + 9 * south), 0, 19)]);
  });
  draw_rings(layer, true);
  return layer;
}

// A lane of the outermost ring, which the fighter skims. Its blocks of ice are packed so tightly
// that they read as ground, and not as obstacles.
Canvas paint_ring_lane(int top, int radius, const Tones& ice, Random& random) {
  Canvas layer = blank_layer();
  layer.fill(backdrop.strip(top + radius, 2 * radius + 8), ice.shadow);
  const int blocks = backdrop.width / radius;
  for (int row = 0; row < 2; ++row) {
    for (int block = 0; block < blocks; ++block) {
      const int size = random.between(radius / 2, radius + radius / 3);
      const int x = spread(layer, block, blocks, random);
      const int y = top + (row + 1) * radius + whole(radius * wave(x, 3, top) / 3);
      const int foot = y + size - random.below(radius / 3);
      stand(layer, paint_boulder(size, ice, random), {x, foot});
    }
  }
  return layer;
}

}  // namespace

Panorama paint_saturn() {
  Random random(6);
  Panorama panorama(saturn_sky);
  panorama.add_haze(190, 300, ink::violet[0]);
  panorama.add_landmark(paint_ringed_planet());
  Canvas dust = blank_layer();
  draw_wisps(dust, backdrop.strip(284, 18), 9, 220, mix(ink::violet[0], ring_ice, 42));
  panorama.add_layer(dust, 14);
  constexpr Tones far = tones_of(mix(ink::violet[0], ring_ice, 28), ring_ice, 48);
  panorama.add_layer(paint_ring_lane(296, 6, far, random), 30);
  constexpr Tones middle = tones_of(mix(ink::violet[0], ink::night[1], 40), ring_ice, 52);
  panorama.add_layer(paint_ring_lane(308, 14, middle, random), 58);
  constexpr Tones near = tones_of(mix(saturn_sky, ink::black, 30), ring_ice, 62);
  panorama.add_layer(paint_ring_lane(332, 26, near, random), 100);
  return panorama;
}

}  // namespace quartet::invaders::scenery
