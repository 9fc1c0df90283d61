#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color outer_sky = mix(ink::black, ink::night[1], 70);
constexpr Color frost_haze = mix(ink::blue[0], ink::green[1], 35);

// A comet that dives to the left. Its tail is a stack of plumes, each shorter and brighter than the
// last.
Canvas paint_comet() {
  constexpr Point head{112, 214};
  constexpr Color glow = mix(ink::blue[1], ink::green[3], 30);
  constexpr int plumes = 6;
  Canvas layer = blank_layer(head.x + 100 * plumes);
  for (int plume = 1; plume <= plumes; ++plume) {
    const Color color = mix(outer_sky, glow, 12 + 88 * plume * plume / (plumes * plumes));
    const int faintness = plumes + 1 - plume;
    const int head_radius = 2 + 3 * faintness;
    // Each plume frays into strands, which fan out from the head and curve upwards.
    for (int strand = -2; strand <= 2; ++strand) {
      const int length = faintness * (100 - 13 * std::abs(strand));
      for (int x = 0; x < length; x += 2) {
        const double slope = 0.17 + 0.012 * strand * faintness;
        const double rise = slope * x + x * x / 4500.0;
        const double taper = 1 - 1.0 * x / length;
        fill_disc(layer, head + Point{x, -whole(rise)}, whole(head_radius * taper), color);
      }
    }
  }
  return layer;
}

// A crystal that leans by `lean` px, with a lit face, a front and a dark face.
void draw_crystal(Canvas& clump, Point foot, Size size, int lean, const Tones& ice) {
  const Point tip = foot + Point{lean, -size.height};
  const Point shoulder = foot + Point{lean * 4 / 5, -size.height * 4 / 5};
  const auto draw_face = [&](int left, int right, Color color) {
    fill_polygon(clump,
                 {foot + Point{left, 0}, shoulder + Point{left * 2 / 3, 0}, tip,
                  shoulder + Point{right * 2 / 3, 0}, foot + Point{right, 0}},
                 color);
  };
  const int half = size.width / 2;
  draw_face(-half, half, ice.shadow);
  draw_face(-half, half / 3, ice.body);
  draw_face(-half, -half / 3, ice.lit);
  draw_line(clump, shoulder - Point{half * 2 / 3, 0}, tip, ice.rim);
  draw_line(clump, shoulder - Point{half * 2 / 3, 0}, foot - Point{half, 0}, ice.rim);
}

// A tall crystal, with shorter ones that splay out in front of it.
Canvas paint_spires(int height, const Tones& ice, Random& random) {
  Canvas clump({height * 3 / 2, height});
  for (const int place : {0, 1, -1, 2, -2}) {
    const int tall = place == 0 ? height : height * random.between(45, 75) / 100 / std::abs(place);
    const Point foot{clump.size().width / 2 + place * height / 9, height};
    const int lean = tall * (3 * place + random.between(-1, 1)) / 12;
    draw_crystal(clump, foot, {4 + tall / 4, tall}, lean, ice);
  }
  return clump;
}

Canvas paint_ice_field(int foot, int count, int tallest, const Tones& ice, Random& random) {
  Canvas layer = blank_layer();
  for (int clump = 0; clump < count; ++clump) {
    const int height = clump % 2 == 0 ? random.between(tallest * 3 / 4, tallest) : tallest / 2;
    const Canvas spires = paint_spires(height, ice, random);
    stand(layer, spires, {spread(layer, clump, count, random), foot + 4});
  }
  draw_ground(layer, foot, foot + 52, 3, {ice.shadow, ice.shadow, ice.body, ice.lit});
  return layer;
}

}  // namespace

Panorama paint_outer_ice() {
  Random random(7);
  Panorama panorama(outer_sky);
  panorama.add_haze(170, 286, frost_haze);
  panorama.add_landmark(paint_comet());
  const Tones far = tones_of(mix(frost_haze, outer_sky, 25), ink::blue[1], 50);
  panorama.add_layer(paint_ice_field(288, 13, 52, far, random), 16);
  const Tones middle = tones_of(mix(outer_sky, ink::blue[0], 55), ink::blue[2], 52);
  Canvas plain = paint_ice_field(312, 5, 116, middle, random);
  draw_wisps(plain, backdrop.strip(326, 24), 9, 130, middle.body);
  panorama.add_layer(plain, 45);
  // The nearest ice stays below the fighter, which would otherwise seem to run into it.
  const Tones near = tones_of(mix(ink::black, ink::blue[0], 32), ink::blue[1], 70);
  panorama.add_layer(paint_ice_field(364, 16, 40, near, random), 100);
  return panorama;
}

}  // namespace quartet::invaders::scenery
