#include "games/quantum/view/backdrops/brushes.h"
#include "games/quantum/view/backdrops/jungle.h"

namespace quartet::quantum::backdrops {
namespace {

constexpr Color garden_dark = mix(ink::black, ink::green[0], 50);
constexpr Color garden_light = mix(ink::green[1], ink::green[2], 22);

// The garden's sun is an atom, with three orbits. Shafts of light slant down past it.
Canvas paint_atom_sun() {
  constexpr Point nucleus{410, 172};
  Canvas sky = paint_sky(
      sky_shades(garden_dark, mix(ink::green[0], ink::green[1], 36), garden_light), [&](Point at) {
        const double slant = at.x - 0.5 * at.y;
        const double shafts = sine(slant / 97) + 0.7 * sine(slant / 41);
        return 0.14 + glow_at(at, nucleus, {520, 250}) * (0.52 + 0.06 * shafts) +
               0.34 * glow_at(at, nucleus, {70, 70});
      });
  const Canvas unmarked = sky;
  constexpr int dots = 720;
  for (const double tilt : {0.04, 0.207, 0.373}) {
    for (int dot = 0; dot < dots; ++dot) {
      const double turns = 1.0 * dot / dots;
      const double along = 118 * sine(turns + 0.25);
      const double across = 40 * sine(turns);
      const Point at =
          around(nucleus, std::hypot(along, across), tilt + std::atan2(across, along) / full_turn);
      sky.fill(Rect::at(at, {2, 2}), mix(unmarked.at(at), ink::green[2], 16));
    }
  }
  return sky;
}

// A ring of six atoms, with a corner at `stem`. Returns the opposite corner.
Point draw_benzene(Canvas& layer, Point stem, double heading, int bond, const Tones& tones) {
  const Point centre = around(stem, bond, heading);
  const auto corner = [&](int index, double radius) {
    return around(centre, radius, heading + index / 6.0);
  };
  for (int index = 0; index < 6; ++index) {
    draw_stroke(layer, corner(index, bond), corner(index + 1, bond), 1 + bond / 8, tones.shadow);
    if (index % 2 == 0 && bond > 8)
      draw_stroke(layer, corner(index, 0.6 * bond), corner(index + 1, 0.6 * bond), 1, tones.shadow);
  }
  for (int index = 0; index < 6; ++index) draw_orb(layer, corner(index, bond), bond / 5, tones);
  return corner(0, bond);
}

// A zigzag chain with side groups for leaves, and rings for knots and fruit.
void draw_molecule_vine(Canvas& layer, Point root, double heading, int links, int bond,
                        const Tones& tones, Random& random) {
  Point atom = root;
  for (int link = 0; link < links; ++link) {
    const int side = link % 2 == 0 ? 1 : -1;
    const Point next = around(atom, bond, heading + side / 12.0);
    const Point leaf = around(next, 0.8 * bond, heading + side * 0.22);
    draw_stroke(layer, atom, next, 1 + bond / 8, tones.shadow);
    draw_stroke(layer, next, leaf, 1 + bond / 12, tones.shadow);
    if (random.chance(18)) {
      draw_benzene(layer, leaf, heading + side * 0.17, bond * 2 / 3, tones);
    } else {
      draw_orb(layer, leaf, bond / 5, tones);
    }
    draw_orb(layer, next, bond / 4, tones);
    atom = next;
  }
  draw_benzene(layer, atom, heading, bond, tones);
}

// Foliage made of six-sided leaves, which thins out towards the rim of `crown`.
void draw_honeycomb(Canvas& layer, Rect crown, int side, const Tones& tones, Random& random) {
  const int half = whole(side * 0.87);
  for (int row = 0; row * side * 3 / 2 < crown.height; ++row) {
    for (int x = row % 2 * half; x < crown.width; x += 2 * half) {
      const Point at = crown.corner() + Point{x, row * side * 3 / 2};
      const double density =
          glow_at(at, crown.centre(), {crown.width / 2, crown.height / 2}) + jitter(random, 0.07);
      if (density < 0.27) continue;
      const auto draw_leaf = [&](int across, int down, Color color) {
        draw_facet(
            layer,
            {at + Point{0, -down}, at + Point{across, -down / 2}, at + Point{across, down / 2},
             at + Point{0, down}, at + Point{-across, down / 2}, at + Point{-across, -down / 2}},
            color);
      };
      draw_leaf(half, side, tones.shadow);
      if (density < 0.35)
        draw_leaf(half - 2, side - 2, tones.lit);
      else if (density < 0.55)
        draw_leaf(half - 2, side - 2, tones.body);
    }
  }
}

// Trees whose trunks are double helices, from the floor to the canopy.
Canvas paint_helix_grove(const Tones& tones, Random& random) {
  constexpr int trees = 5;
  Canvas layer = blank_layer(800);
  for (int tree = 0; tree < trees; ++tree) {
    const int x = spread(layer, tree, trees, random);
    const int girth = random.between(6, 12);
    const double lean = jitter(random, 0.12);
    for (int y = 0; y < sky_size.height; ++y) {
      const int middle = x + whole(lean * (y - 180));
      const int twist = std::abs(whole(girth * sine(y / (8.0 * girth))));
      if (y % 5 == 0) draw_block(layer, {middle - twist, y, 2 * twist, 1}, tones.body);
      for (const int side : {-1, 1})
        draw_block(layer, {middle + side * twist - 1, y, 3, 1}, tones.shadow);
    }
    for (const Edge& edge : both_edges)
      draw_honeycomb(layer, Rect::around(edge.at(x, 14), {230, random.between(110, 170)}), 6, tones,
                     random);
  }
  return layer;
}

// `bond` is the distance between two atoms, in px.
Canvas paint_vine_thicket(int width, int bond, int most_links, const Tones& tones, Random& random) {
  Canvas layer = blank_layer(width);
  const int plants = width / (7 * bond);
  for (const Edge& edge : both_edges) {
    // What hangs grows longer than what stands.
    const int links = edge.inwards > 0 ? most_links : most_links * 2 / 3;
    for (int plant = 0; plant < plants; ++plant) {
      const Point root = edge.at(spread(layer, plant, plants, random), 0);
      const double heading = edge.heading + jitter(random, 0.025);
      draw_molecule_vine(layer, root, heading, random.between(links / 3, links), bond, tones,
                         random);
      draw_honeycomb(layer, Rect::around(root, {12 * bond, random.between(50, 90)}), bond * 2 / 3,
                     tones, random);
    }
  }
  return layer;
}

}  // namespace

Vista paint_atom_garden() {
  Random random(5);
  Vista vista(paint_atom_sun(), garden_dark);
  vista.add_layer(
      paint_helix_grove(tones_of(mix(garden_dark, ink::green[0], 80), ink::green[1], 36), random),
      10);
  const Tones middle = tones_of(mix(garden_dark, ink::green[0], 30), ink::green[1], 52);
  vista.add_layer(paint_vine_thicket(1040, 11, 13, middle, random), 26);
  const Tones near = tones_of(mix(ink::black, garden_dark, 50), ink::green[1], 42);
  vista.add_layer(paint_vine_thicket(1360, 15, 2, near, random), 50);
  vista.set_specks(mix(ink::green[1], ink::green[2], 70), {-4, 7});
  return vista;
}

}  // namespace quartet::quantum::backdrops
