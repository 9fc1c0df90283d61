#include "games/quantum/view/cloud.h"

#include <algorithm>
#include <vector>

#include "games/quantum/geometry/outline.h"
#include "games/quantum/view/figures.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

constexpr int alarm_ticks = 80;  // The warning starts this long before the jump.

Point random_point_within(Random& random, int radius) {
  while (true) {
    const Point offset{random.between(-radius, radius), random.between(-radius, radius)};
    if (within(offset, {}, radius)) return offset;
  }
}

void tint_disc(Canvas& canvas, Point centre, int radius, Color color, int percent) {
  for (int y = -radius, half = 0; y <= 0; ++y) {
    while (within({half + 1, y}, {}, radius)) ++half;
    canvas.tint({centre.x - half, centre.y + y, 2 * half + 1, 1}, color, percent);
    if (y != 0) canvas.tint({centre.x - half, centre.y - y, 2 * half + 1, 1}, color, percent);
  }
}

// The countdown ring fills clockwise from the top, a little outside the disc.
void draw_countdown(Canvas& canvas, Point centre, int radius, const State& state, Color color) {
  const Angle swept = full_turn * (jump_period_ticks - state.ticks_to_jump) / jump_period_ticks;
  const auto point = [&](Angle angle) { return centre + towards(angle - 90 * degree, radius + 2); };
  for (Angle angle = 0; angle < swept; angle += 80 * degree / radius)
    canvas.fill(Rect::around(point(angle), {2, 2}), color);
  fill_disc(canvas, point(swept), 2, ink::white);
  if (state.ticks_to_jump < alarm_ticks) {
    draw_ring(canvas, centre, radius + state.ticks_to_jump * 3 / 4, 1,
              state.ticks_to_jump > alarm_ticks / 2 ? ink::blue[1] : color);
  }
}

void draw_landing_spot(Canvas& canvas, Point place, bool is_deadly, bool is_bright) {
  if (is_deadly) {
    canvas.fill(Rect::around(place, {2, 2}), is_bright ? ink::white : ink::red[2]);
  } else {
    canvas.plot(place, ink::blue[is_bright ? 4 : 2]);
  }
}

}  // namespace

void draw_cloud(Canvas& canvas, Point centre, const State& state, std::span<const Shape> solids,
                std::optional<int> tunnel_distance) {
  constexpr int mote_life_ticks = 12;
  constexpr int ship_body = 6;  // px. Landing about this close to an obstacle is a crash.
  const int radius = state.position_spread();
  const int urgency = std::max(0, alarm_ticks - state.ticks_to_jump);
  std::vector<Outline> near;
  for (const Shape& solid : solids) {
    if (within(solid.centre, from_px(centre), solid.radius + from_px(radius + ship_body)))
      near.emplace_back(solid);
  }
  const auto is_deadly = [&](Point place) {
    return std::ranges::any_of(
        near, [&](const Outline& outline) { return outline.distance_to(place) < ship_body; });
  };

  const int least_x = centre.x + (tunnel_distance ? to_px(*tunnel_distance) : -radius);
  {
    const Canvas::Clip landings(canvas,
                                {least_x, centre.y - radius, 2 * radius + 1, 2 * radius + 1});
    tint_disc(canvas, centre, radius, ink::blue[tunnel_distance ? 3 : 2],
              (tunnel_distance ? 40 : 14) + urgency / 4);
  }
  int deadly = 0;
  for (int mote = 0; mote < radius * (3 + urgency / 20); ++mote) {
    const Ticks age = state.tick + mote;
    Random random = Random::at({mote, static_cast<int>(age / mote_life_ticks % 1000)});
    const Point place = centre + random_point_within(random, radius);
    if (place.x < least_x) continue;
    const bool bright = age % mote_life_ticks / 4 == 1;
    const bool bad = is_deadly(place);
    deadly += bad ? 1 : 0;
    if (mote < 3 && urgency > 0)
      draw_ghost_ship(canvas, from_px(place), state.ship.heading, bad ? ink::red[3] : ink::blue[3]);
    draw_landing_spot(canvas, place, bad, bright);
  }
  draw_ring(canvas, centre, radius, 1, ink::blue[2]);
  draw_countdown(canvas, centre, radius, state,
                 deadly > 0 && urgency > 0 ? ink::red[2] : ink::blue[3]);
}

void draw_collapse(Canvas& canvas, Point from, int radius, Point to, int progress) {
  const auto drawn_in = [&](Point place, int percent) {
    return place + (to - place) * std::min(100, percent) / 100;
  };
  Random random;
  for (int mote = 0; mote < 70; ++mote) {
    const Point place = from + random_point_within(random, radius);
    draw_line(canvas, drawn_in(place, progress), drawn_in(place, progress + 14),
              ink::blue[3 + mote % 2]);
  }
  draw_ring(canvas, drawn_in(from, progress), radius * (100 - progress) / 100, 2, ink::white);
}

}  // namespace quartet::quantum
