#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"

namespace quartet::invaders::scenery {
namespace {

// Earth rises just below the swarm, where it is seldom hidden.
Canvas paint_far_earth() {
  constexpr Point centre{486, 186};
  constexpr int radius = 50;
  Canvas layer = blank_layer();
  fill_disc(layer, centre - Point{3, 2}, radius + 4, mix(ink::black, ink::blue[0], 45));
  fill_disc(layer, centre - Point{2, 1}, radius, ink::blue[1]);
  draw_ball(layer, centre, radius, mix(ink::black, ink::blue[0], 25), [](BallPoint ball) {
    if (terrain_at(ball, {48, 16}, 8) > 0.7) return mix(ink::blue[1], ink::steel[0], 70);
    return terrain_at(ball, {80, 64}, 5) > 0.56 ? mix(ink::green[1], ink::green[2], 60)
                                                : mix(ink::blue[0], ink::blue[1], 60);
  });
  return layer;
}

Canvas paint_highlands(Random& random) {
  constexpr Tones rock = tones_of(mix(ink::black, ink::night[1], 85), ink::night[3], 90);
  constexpr int peaks = 11;
  Canvas layer = blank_layer();
  for (int peak = 0; peak < peaks; ++peak) {
    const int height = peak % 2 == 0 ? random.between(40, 62) : random.between(22, 36);
    const Canvas mountain = paint_peak({4 * height, height}, rock, random);
    stand(layer, mountain, {spread(layer, peak * 4 % peaks, peaks, random), 276});
  }
  return layer;
}

// A plain between two rows, with a line of craters about `width` px wide.
Canvas paint_plain(int top, int bottom, int width, const Tones& dust, Random& random) {
  Canvas layer = blank_layer();
  draw_ground(layer, top, bottom, width / 24, dust);
  const int craters = backdrop.width * 2 / (3 * width);
  // Small craters first, so that the large ones overlap them.
  for (const int shrink : {5, 3, 1}) {
    for (int crater = 0; crater < craters; ++crater) {
      const int across = random.between(width / 2, width) / shrink + 6;
      const Size size{across, across / 5 + 2};
      const int foot = random.between(top + size.height + width / 20, bottom);
      stand(layer, paint_crater(size, dust), {spread(layer, crater, craters, random), foot});
    }
  }
  return layer;
}

}  // namespace

Panorama paint_moon() {
  Random random(2);
  Panorama panorama(ink::black);
  panorama.add_landmark(paint_far_earth());
  panorama.add_layer(paint_highlands(random), 15);
  panorama.add_layer(paint_plain(270, 296, 44, tones_of(ink::night[1], ink::steel[0], 80), random),
                     35);
  panorama.add_layer(paint_plain(290, 326, 84, tones_of(ink::night[1], ink::steel[0], 92), random),
                     60);
  const Tones near = tones_of(mix(ink::black, ink::night[1], 60), ink::steel[0], 76);
  panorama.add_layer(paint_plain(319, backdrop.height, 150, near, random), 100);
  return panorama;
}

}  // namespace quartet::invaders::scenery
