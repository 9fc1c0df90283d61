#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color belt_sky = mix(ink::black, ink::green[0], 35);
constexpr Color belt_dust = mix(ink::green[0], mix(ink::green[1], ink::blue[1], 30), 62);

// The row along the middle of the belt. It snakes, so that it repeats with a layer.
int belt_row(int x) { return 222 + whole(26 * wave(x, 1, 1)); }

// Sunlit dust, in bands that are brightest along the middle.
Canvas paint_dust_lane() {
  constexpr int bands = 5;
  Canvas layer = blank_layer();
  for (int band = 1; band <= bands; ++band) {
    const Color color = mix(belt_sky, belt_dust, 100 * band / bands);
    const int reach = 12 + 3 * (bands - band) * (bands - band + 2);
    for (int x = 0; x < backdrop.width; ++x) {
      const int top = belt_row(x) - reach + whole(reach * wave(x, 3, band) / 9);
      layer.fill({x, top, 1, 2 * reach + whole(reach * wave(x, 2, 2 * band) / 6)}, color);
    }
  }
  return layer;
}

// Distant rubble. It is hardly darker than the dust, so it reads as texture and not as targets.
void draw_rubble(Canvas& layer, Random& random) {
  constexpr Tones rock = tones_of(mix(belt_sky, belt_dust, 48), belt_dust, 100);
  constexpr int stones = 150;
  for (int stone = 0; stone < stones; ++stone) {
    const int x = random.below(backdrop.width);
    // Two throws added together gather the stones along the middle.
    int y = belt_row(x) + random.between(-24, 24);
    y += random.between(-16, 24);
    stand(layer, paint_boulder(random.between(2, 8), rock, random), {x, y});
  }
}

struct Asteroid {
  Point centre;
  int radius = 0;
};

Canvas paint_asteroids(int width, std::initializer_list<Asteroid> asteroids, const Tones& rock,
                       Random& random) {
  Canvas layer = blank_layer(width);
  for (const auto [centre, radius] : asteroids)
    stand(layer, paint_boulder(radius, rock, random), centre + Point{0, radius});
  return layer;
}

}  // namespace

Panorama paint_asteroid_belt() {
  Random random(4);
  Panorama panorama(belt_sky);
  Canvas lane = paint_dust_lane();
  draw_rubble(lane, random);
  panorama.add_layer(lane, 14);

  // The far asteroids share the dust's colour, which sets them well behind the fight.
  constexpr Tones far =
      tones_of(mix(belt_sky, belt_dust, 22), mix(belt_dust, ink::steel[0], 45), 90);
  panorama.add_layer(
      paint_asteroids(
          720,
          {{{60, 250}, 50}, {{190, 92}, 58}, {{300, 276}, 34}, {{540, 196}, 92}, {{650, 270}, 30}},
          far, random),
      36);

  // The nearest are cut off by the bottom of the screen, and pass for ground.
  constexpr Tones near =
      tones_of(mix(ink::black, ink::night[1], 60), mix(ink::steel[0], ink::green[2], 20), 80);
  panorama.add_layer(paint_asteroids(860,
                                     {{{110, 350}, 124},
                                      {{270, 372}, 76},
                                      {{440, 376}, 90},
                                      {{620, 346}, 104},
                                      {{760, 372}, 70}},
                                     near, random),
                     80);
  return panorama;
}

}  // namespace quartet::invaders::scenery
