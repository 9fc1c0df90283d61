#include "games/quantum/view/backdrops/brushes.h"
#include "games/quantum/view/backdrops/jungle.h"

namespace quartet::quantum::backdrops {
namespace {

constexpr Color chamber_dark = mix(ink::black, ink::copper[0], 18);
constexpr Color chamber_ember = mix(ink::black, ink::copper[0], 58);
constexpr Color chamber_light = mix(ink::copper[0], ink::copper[1], 10);

// The end of a vast detector: rings of plates around a smouldering core.
Canvas paint_detector() {
  constexpr Point core{400, 180};
  constexpr double ring_width = 38;  // px
  return paint_sky(sky_shades(chamber_dark, chamber_ember, chamber_light), [&](Point at) {
    const double glow =
        0.12 + 0.56 * glow_at(at, core, {520, 290}) + 0.3 * glow_at(at, core, {90, 90});
    const double distance = length_of(at - core);
    const int ring = static_cast<int>(distance / ring_width);
    if (ring == 0 || ring > 6) return glow;
    const int plates = 8 * ring;
    const double plate = (heading_of(at - core) + 1) * plates + 0.5 * ring;
    const double px_along = (plate - std::floor(plate)) * full_turn * distance / plates;
    const bool in_gap = distance - ring * ring_width < 3 || (ring % 2 == 0 && px_along < 3);
    return in_gap ? glow - 0.1 : glow;
  });
}

// A charged particle's track, which curls ever tighter as it loses energy.
void draw_particle_track(Canvas& layer, Point start, double heading, double radius, int charge,
                         Color color) {
  double x = start.x;
  double y = start.y;
  // The spiral ends while it is still wide: a tight knot would look like something to collect.
  while (radius > 9) {
    x += sine(heading + 0.25);
    y += sine(heading);
    heading += charge / (full_turn * radius);
    radius -= 0.05 + radius * radius / 40'000;
    draw_block(layer, {whole(x), whole(y), 1, 1}, color);
  }
}

// Pairs of opposite charge, each born at the end of a straight track.
Canvas with_pair_tracks(Canvas layer, Color color, Random& random) {
  constexpr int pairs = 3;
  for (int pair = 0; pair < pairs; ++pair) {
    const Point birth{spread(layer, pair, pairs, random), random.between(140, 220)};
    const double heading = jitter(random, 0.09);
    draw_stroke(layer, around(birth, -70, heading), birth, 1, color);
    for (const int charge : {-1, 1})
      draw_particle_track(layer, birth, heading, random.between(34, 84), charge, color);
  }
  return layer;
}

// A round part with an upright axis, which is lit from the left.
void draw_drum(Canvas& layer, Rect area, const Tones& tones) {
  draw_block(layer, area, tones.shadow);
  draw_block(layer, {area.x + 1, area.y, area.width * 3 / 5, area.height}, tones.body);
  draw_block(layer, {area.x + area.width / 6, area.y, area.width / 7, area.height}, tones.lit);
}

// A wound core between two flanges, with a ball for a terminal.
void draw_coil(Canvas& layer, const Edge& edge, int x, Size size, const Tones& tones) {
  const int wire = 3 + size.width / 14;
  const auto draw_part = [&](int height, Size part) {
    draw_drum(layer, Rect::around(edge.at(x, height), part), tones);
  };
  draw_part(size.height, {size.width / 5, size.width});
  draw_orb(layer, edge.at(x, size.height + size.width / 2), size.width / 4, tones);
  draw_block(layer, Rect::around(edge.at(x, size.height / 2), {size.width - 4, size.height}),
             tones.shadow);
  for (int height = 0; height < size.height; height += wire)
    draw_part(height, {size.width, wire - 1});
  for (const int height : {size.height / 4, size.height})
    draw_part(height, {size.width * 4 / 3, wire + 1});
  draw_part(size.height + wire, {size.width * 2 / 3, wire});
}

// A horseshoe with its poles to the middle, and the lines of its field between them.
void draw_magnet(Canvas& layer, const Edge& edge, int x, Size size, const Tones& tones) {
  const int outer = size.width;
  const int inner = outer * 4 / 9;
  const int bend = outer + 4;
  const int poles = std::max(size.height - outer / 2, bend + outer / 2);
  const Point middle = edge.at(x, (poles + outer) / 2);
  paint_each(layer, Rect::around(middle, {2 * outer + 1, poles + outer + 2}), [&](Point at) {
    const int height = (at.y - edge.y) * edge.inwards;
    if (height > poles) {
      const int distance = whole(length_of({at.x - x, height - poles}));
      return distance > inner && distance < outer && distance % 5 == 0 ? tones.body : Color{};
    }
    const double distance = length_of({at.x - x, std::min(0, height - bend)});
    if (distance > outer || distance < inner) return Color{};
    if (distance > outer - 2 || distance < inner + 2 || height == poles - outer / 3)
      return tones.shadow;
    return height > poles - outer / 3 ? tones.lit : tones.body;
  });
}

// Coils and magnets on a beam pipe, with cables slung along the ceiling.
Canvas paint_machines(int width, int count, Size largest, const Tones& tones, Random& random) {
  Canvas layer = blank_layer(width);
  const int span = width / 4;
  for (int x = 0; x < width; ++x) {
    const double along = 1.0 * (x % span) / span;
    for (const double sag : {1.7, 2.2})
      layer.fill({x, 8 + whole(sag * largest.height * along * (1 - along)), 1, 2}, tones.shadow);
  }
  for (const Edge& edge : both_edges) {
    for (int machine = 0; machine < count; ++machine) {
      const int x = spread(layer, machine, count, random);
      const Size size{random.between(largest.width * 2 / 3, largest.width),
                      random.between(largest.height / 2, largest.height)};
      const auto draw_machine = (machine + edge.inwards) % 3 == 0 ? draw_magnet : draw_coil;
      draw_machine(layer, edge, x, size, tones);
    }
    const int bore = 6 + largest.height / 6;
    const Rect pipe = Rect::around(edge.at(width / 2, bore / 2 - 1), {width, bore});
    layer.fill(pipe, tones.shadow);
    layer.fill(pipe.strip(2, bore / 4), tones.body);
    for (int x = 0; x < width; x += 80) draw_drum(layer, {x, pipe.y - 2, 8, bore + 4}, tones);
  }
  return layer;
}

}  // namespace

Vista paint_spin_chamber() {
  Random random(4);
  Vista vista(with_pair_tracks(paint_detector(), mix(chamber_ember, chamber_light, 64), random),
              chamber_dark);
  const Tones far = tones_of(mix(chamber_dark, chamber_ember, 46), chamber_light, 26);
  vista.add_layer(paint_machines(800, 11, {22, 112}, far, random), 12);
  const Tones middle = tones_of(mix(chamber_dark, chamber_ember, 8), chamber_light, 40);
  vista.add_layer(paint_machines(1040, 6, {40, 96}, middle, random), 26);
  const Tones near = tones_of(mix(ink::black, chamber_dark, 50), chamber_ember, 56);
  vista.add_layer(paint_machines(1360, 4, {58, 40}, near, random), 50);
  vista.set_specks(mix(ink::copper[0], ink::copper[1], 30), {-6, -16});
  return vista;
}

}  // namespace quartet::quantum::backdrops
