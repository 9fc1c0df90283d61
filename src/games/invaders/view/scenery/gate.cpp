#include "games/invaders/view/scenery/journey.h"
#include "games/invaders/view/scenery/landforms.h"
#include "gfx/shapes.h"

namespace quartet::invaders::scenery {
namespace {

constexpr Color gate_sky = mix(ink::black, ink::violet[0], 35);
constexpr Color gate_glow = mix(ink::violet[1], ink::pink[0], 45);
constexpr Tones gate_metal = tones_of(mix(ink::black, ink::night[1], 80), ink::steel[0], 72);
constexpr int gate_headroom = 40;  // px. The pylons reach above the backdrop.
constexpr Point gate_centre{320, gate_headroom + 178};
constexpr int gate_opening = 122;  // The radii of the ring, in px.
constexpr int gate_outside = 152;

// The whirlpool in the opening: spiral arms, which darken towards the eye.
Color vortex_at(Point at, double radius, double turns) {
  constexpr int arms = 3;
  const double arm = std::sin(full_turn * arms * turns + 1.8 * std::sqrt(radius));
  const double outwards = radius / gate_opening;
  const double glow = outwards * (0.45 + 0.25 * arm) + 0.35 * std::pow(outwards, 9) - 0.1;
  return mix(gate_sky, gate_glow, banded(at, glow, 7));
}

// The ring, `depth` px out from its inner edge: plates between two bevels, around a lit channel.
Color gate_ring_at(double depth, double turns) {
  constexpr int plates = 24;
  constexpr int thickness = gate_outside - gate_opening;
  const double along_plate = turns * plates - std::floor(turns * plates);
  const bool faces_light = std::cos(full_turn * (turns - 0.625)) > 0;
  if (depth < 1.5) return mix(gate_glow, ink::pink[1], 25);
  if (depth < 5) return faces_light ? gate_metal.shadow : gate_metal.lit;
  if (depth > thickness - 1.2) return faces_light ? gate_metal.rim : gate_metal.body;
  if (depth > thickness - 5) return faces_light ? gate_metal.lit : gate_metal.shadow;
  if (along_plate < 0.05) return gate_metal.shadow;
  if (depth > 11 && depth < 14 && along_plate > 0.2 && along_plate < 0.85) return gate_glow;
  return depth > 10 && depth < 16 ? gate_metal.shadow : gate_metal.body;
}

// A blade that grips the ring and points away from it.
void draw_pylon(Canvas& layer, double turns) {
  constexpr double half_width = 0.017;  // In turns.
  const Point root = around(gate_centre, gate_opening - 14, turns);
  const Point tip = around(gate_centre, gate_outside + 84, turns);
  const Point before = around(gate_centre, gate_outside, turns - half_width);
  const Point after = around(gate_centre, gate_outside, turns + half_width);
  // The side that is higher up and farther left catches the light.
  const bool before_is_lit = before.x + 2 * before.y < after.x + 2 * after.y;
  const Point lit = before_is_lit ? before : after;
  fill_polygon(layer, {root, before, tip, after}, mix(gate_metal.shadow, gate_metal.body, 60));
  fill_polygon(layer, {root, lit, tip}, gate_metal.lit);
  draw_line(layer, lit, tip, gate_metal.rim);
  draw_line(layer, around(gate_centre, gate_opening, turns),
            around(gate_centre, gate_outside + 30, turns), gate_glow);
}

Canvas paint_gate_ring() {
  Canvas layer({backdrop.width, gate_headroom + backdrop.height});
  paint_each(layer, Rect::around(gate_centre, Size{2, 2} * gate_outside), [](Point at) {
    const Point offset = at - gate_centre;
    const double radius = length_of(offset.x, offset.y);
    if (radius >= gate_outside) return Color{};
    const double turns = std::atan2(offset.y, offset.x) / full_turn;
    return radius < gate_opening ? vortex_at(at, radius, turns)
                                 : gate_ring_at(radius - gate_opening, turns);
  });
  for (int pylon = 0; pylon < 6; ++pylon) draw_pylon(layer, pylon / 6.0);
  return layer;
}

// A warship in profile, bound for the left. It is long and low, unlike any alien.
Canvas paint_warship(int length, const Tones& hull) {
  Canvas ship({length + 1, length * 3 / 10 + 1});
  // The plan is drawn on a grid 100 wide and 30 high.
  const auto on_grid = [&](int x, int y) { return Point{x, y} * length / 100; };
  fill_polygon(ship, {on_grid(80, 16), on_grid(100, 17), on_grid(80, 19)}, gate_glow);
  fill_polygon(ship, {on_grid(52, 13), on_grid(82, 0), on_grid(72, 13)}, hull.body);
  fill_polygon(ship, {on_grid(50, 20), on_grid(76, 29), on_grid(70, 20)}, hull.shadow);
  fill_polygon(ship, {on_grid(34, 13), on_grid(42, 9), on_grid(58, 9), on_grid(60, 13)}, hull.lit);
  fill_polygon(ship, {on_grid(0, 17), on_grid(30, 12), on_grid(78, 12), on_grid(84, 17)},
               hull.body);
  fill_polygon(ship, {on_grid(0, 17), on_grid(84, 17), on_grid(76, 22), on_grid(36, 22)},
               hull.shadow);
  light_edges(ship, {0, -1}, hull.rim);
  for (int x = 30; x < 72; x += 7) draw_line(ship, on_grid(x, 18), on_grid(x + 4, 18), gate_glow);
  return ship;
}

Canvas paint_fleet(int width, int length, std::initializer_list<Point> places, const Tones& hull) {
  Canvas layer = blank_layer(width);
  const Canvas ship = paint_warship(length, hull);
  for (const Point place : places) stand(layer, ship, place);
  return layer;
}

}  // namespace

Panorama paint_gate() {
  Panorama panorama(gate_sky);
  panorama.add_haze(200, 340, mix(ink::violet[0], gate_glow, 25));
  panorama.add_landmark(paint_gate_ring(), {0, -gate_headroom});
  constexpr Tones far = tones_of(mix(ink::violet[0], ink::night[2], 40), ink::violet[1], 100);
  panorama.add_layer(paint_fleet(backdrop.width, 46,
                                 {{40, 250},
                                  {84, 236},
                                  {92, 264},
                                  {136, 222},
                                  {146, 278},
                                  {520, 232},
                                  {566, 218},
                                  {574, 246},
                                  {330, 270},
                                  {378, 258}},
                                 far),
                     20);
  constexpr Tones near =
      tones_of(mix(ink::black, ink::night[1], 70), mix(ink::steel[0], ink::violet[1], 50), 90);
  panorama.add_layer(paint_fleet(760, 120, {{130, 312}, {560, 296}, {660, 322}}, near), 45);
  panorama.add_layer(paint_fleet(820, 300, {{250, 378}}, near), 90);
  return panorama;
}

}  // namespace quartet::invaders::scenery
