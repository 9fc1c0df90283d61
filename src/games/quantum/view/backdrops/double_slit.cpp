#include "games/quantum/view/backdrops/brushes.h"
#include "games/quantum/view/backdrops/jungle.h"

namespace quartet::quantum::backdrops {
namespace {

constexpr Color slit_dark = mix(ink::black, ink::violet[0], 34);
constexpr Color slit_light = mix(ink::violet[1], ink::blue[0], 34);

// Light from two slits that lie ahead, out of sight. It is bright wherever the paths from the two
// differ by a whole number of wavelengths.
Canvas paint_fringes() {
  constexpr Point upper_slit{730, 128};
  constexpr Point lower_slit{730, 232};
  constexpr double wavelength = 13;  // px
  return paint_sky(sky_shades(slit_dark, ink::violet[0], slit_light), [&](Point at) {
    const double upper = length_of(at - upper_slit) / wavelength;
    const double lower = length_of(at - lower_slit) / wavelength;
    const double fringe = 0.5 + 0.5 * sine(upper - lower + 0.25);
    const double crest = sine((upper + lower) / 2);
    return 0.14 + glow_at(at, {600, 180}, {760, 270}) * (0.36 + fringe * (0.38 + 0.06 * crest));
  });
}

// One cell of a cubic lattice, seen along its diagonal.
void draw_unit_cell(Canvas& layer, Point centre, int side, const Tones& tones) {
  const Point up{0, -side};
  const Point right{side, side / 2};
  const Point left{-side, side / 2};
  draw_facet(layer, {centre, centre - right, centre + up, centre - left}, tones.lit);
  draw_facet(layer, {centre, centre - right, centre + left, centre - up}, tones.body);
  draw_facet(layer, {centre, centre - left, centre + right, centre - up}, tones.shadow);
}

// Stepped spires of cells. The cells at their tips are still bare scaffolding.
Canvas paint_lattice(const Tones& tones, Random& random) {
  constexpr int side = 8;
  Canvas layer = blank_layer(800);
  const int columns = layer.size().width / side;
  for (const Edge& edge : both_edges) {
    for (int column = 0; column < columns; ++column) {
      const double along = 1.0 * column / columns + edge.heading / 3;
      const double spire = 1 - std::abs(sine(2.5 * along));
      const int solid = whole(3 + spire * (5 + 2 * sine(2 * along))) + random.below(2);
      const int bare = random.below(3);
      for (int row = 0; row < solid + bare; ++row) {
        if ((row + column) % 2 != 0) continue;
        const Point centre = edge.at(column * side, row * side * 3 / 2);
        if (row < solid) {
          draw_unit_cell(layer, centre, side, tones);
          continue;
        }
        for (const Point bond : {Point{0, side}, {side, -side / 2}, {-side, -side / 2}})
          draw_stroke(layer, centre, centre + bond * -edge.inwards, 1, tones.body);
        draw_orb(layer, centre, 2, tones);
      }
    }
  }
  return layer;
}

// A six-sided prism with a pointed tip, of which three faces show.
void draw_prism(Canvas& layer, Point root, double heading, int length, const Tones& tones) {
  const double half = 2 + length / 9.0;
  const double leftwards = heading + (heading < 0 ? -0.25 : 0.25);
  const Point tip = around(root, length, heading);
  const Point shoulder = around(root, length - 1.8 * half, heading);
  const auto draw_face = [&](double from, double to, Color flank, Color point) {
    const Point first = around(shoulder, half * from, leftwards);
    const Point second = around(shoulder, half * to, leftwards);
    draw_facet(layer,
               {around(root, 0.6 * half * from, leftwards), first, second,
                around(root, 0.6 * half * to, leftwards)},
               flank);
    draw_facet(layer, {first, tip, second}, point);
  };
  draw_face(-1, -0.3, tones.shadow, tones.shadow);
  draw_face(-0.3, 0.55, tones.body, mix(tones.body, tones.lit, 50));
  draw_face(0.55, 1, mix(tones.body, tones.lit, 60), tones.lit);
}

Canvas paint_crystal_beds(int width, int clusters, int tallest, const Tones& tones,
                          Random& random) {
  Canvas layer = blank_layer(width);
  for (const Edge& edge : both_edges) {
    for (int cluster = 0; cluster < clusters; ++cluster) {
      const Point root = edge.at(spread(layer, cluster, clusters, random), -4);
      const int height = random.between(tallest / 2, tallest);
      const double lean = edge.heading + jitter(random, 0.04);
      for (const int fan : {0, -1, 1, -2, 2}) {
        const int length = height * random.between(80, 100) / (100 + 50 * std::abs(fan));
        draw_prism(layer, root + Point{-edge.inwards * fan * height / 12, 0},
                   lean + 0.055 * fan + jitter(random, 0.015), length, tones);
      }
    }
    draw_bank(layer, edge, tallest / 9, tones);
  }
  return layer;
}

}  // namespace

Vista paint_double_slit() {
  Random random(11);
  Vista vista(paint_fringes(), slit_dark);
  const Tones far = tones_of(mix(slit_dark, ink::violet[0], 50), slit_light, 30);
  vista.add_layer(paint_lattice(far, random), 10);
  const Tones middle = tones_of(mix(slit_dark, ink::violet[0], 10), slit_light, 50);
  vista.add_layer(paint_crystal_beds(1040, 6, 138, middle, random), 26);
  const Tones near = tones_of(mix(ink::black, slit_dark, 50), ink::violet[0], 78);
  vista.add_layer(paint_crystal_beds(1360, 8, 92, near, random), 50);
  vista.set_specks(mix(ink::violet[1], ink::night[3], 40), {-14, 0});
  return vista;
}

}  // namespace quartet::quantum::backdrops
