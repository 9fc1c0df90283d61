#include "games/quantum/view/flight_view.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"
#include "games/quantum/view/backdrop.h"
#include "games/quantum/view/cloud.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/landmarks.h"
#include "games/quantum/view/obstacles.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

constexpr int farthest_lead = 130;  // px
constexpr int trail_length = 26;    // ticks

}  // namespace

Point FlightView::Camera::on_canvas(std::int64_t world_x, int world_y) const {
  constexpr std::int64_t far = 2'000'000;
  return window.corner() + Point{static_cast<int>(std::clamp(world_x - x, -far, far)), world_y - y};
}

Point FlightView::ship_in_effects(const State& state) const {
  return {static_cast<int>(state.ship.x / subpixels - anchor_x_), to_px(state.ship.y)};
}

void FlightView::react(const Events& events, const State& state) {
  constexpr std::int64_t anchor_range = 1'000'000;
  if (const std::int64_t x = state.ship.x / subpixels; std::abs(x - anchor_x_) > anchor_range) {
    anchor_x_ = x;
    trail_.clear();
  }
  thrust_ = 0;
  for (const Event& event : events) show(event, state);
  trail_.push_front(ship_in_effects(state) - towards(state.ship.heading, 6));
  if (std::ssize(trail_) > trail_length) trail_.pop_back();
  ease_lead(state);
  if (collapse_ticks_ == 1) effects_.ripples.emit(ship_in_effects(state), 30, 14, ink::white);
}

void FlightView::ease_lead(const State& state) {
  const int lead = farthest_lead + std::max(0, state.ship.burst) / 4;
  lead_ += (towards(state.ship.heading, from_px(lead)).x - lead_) / 50;
}

void FlightView::cut_to(const State& state) {
  effects_.clear();
  captions_ = {};
  trail_.clear();
  anchor_x_ = state.ship.x / subpixels;
  lag_y_ = collapse_ticks_ = thrust_ = 0;
  ease_lead(state);
}

void FlightView::tick() {
  ++time_;
  lag_y_ = lag_y_ * 15 / 16;
  count_down(collapse_ticks_);
  effects_.tick();
  captions_.tick();
}

FlightView::Camera FlightView::camera_for(Rect window, const State& state, bool shakes) const {
  const int lead = to_px(lead_) * window.width / old_stage.width;
  return {window.moved(effects_.shake.offset(shakes)),
          state.ship.x / subpixels + lead - window.width / 2,
          std::clamp(to_px(state.ship.y + lag_y_) - window.height / 2, 0,
                     std::max(0, field_height - window.height))};
}

// A ghost that is off screen is shown as an arrow at the edge.
void FlightView::draw_ghost(Canvas& canvas, const Camera& camera, const Ship& ghost) {
  constexpr int margin = 8;
  const Point at = camera.on_canvas(ghost.x / subpixels, to_px(ghost.y));
  const Point seen{std::clamp(at.x, camera.window.x + margin, camera.window.right() - margin),
                   at.y};
  if (seen == at) {
    draw_ghost_ship(canvas, from_px(at), ghost.heading, ink::white);
    draw_ring(canvas, at, 13, 1, ink::steel[1]);
    return;
  }
  for (int column = 0; column < 6; ++column)
    canvas.fill({seen.x + (at.x > seen.x ? -column : column), seen.y - column, 1, 2 * column + 1},
                ink::white);
}

// `origin` is where the effects' anchor is on the canvas, and `centre` where the ship is.
void FlightView::draw_player(const Painter& painter, Point origin, Point centre, const State& state,
                             const World& world, std::span<const Shape> solids) const {
  Canvas& canvas = painter.canvas;
  const Ship& ship = state.ship;
  const Point exact =
      from_px(centre) + Point{static_cast<int>(ship.x % subpixels), ship.y % subpixels};
  for (int age = static_cast<int>(trail_.size()) - 1; age > 0; --age) {
    // A burst sets the trail alight, from the ship backwards.
    const bool is_alight = age * most_burst < ship.burst * trail_length;
    const Color color =
        is_alight ? ink::yellow[2 - 3 * age / trail_length] : ink::blue[3 - 3 * age / trail_length];
    for (int row = 0; row < (is_alight ? 2 : 1); ++row)
      draw_line(canvas, origin + trail_[age] - Point{0, row},
                origin + trail_[age - 1] - Point{0, row}, color);
  }
  if (collapse_ticks_ > 0) {
    draw_collapse(canvas, origin + collapsing_, collapsing_radius_, centre,
                  100 - 100 * collapse_ticks_ / total_collapse_ticks);
  } else if (state.outcome == Outcome::playing) {
    draw_cloud(canvas, centre, state, solids, tunnel_distance(world, state));
  }

  const int flame =
      (thrust_ > 0 ? 16 : 3 + (ship.speed + std::max(0, 4 * ship.burst)) / 50) + sway(time_, 4, 1);
  for (int along = flame; along >= 0 && thrust_ >= 0; along -= 2) {
    fill_disc(canvas, centre - towards(ship.heading, 7 + along), along < flame / 2 ? 2 : 1,
              (thrust_ > 0 ? ink::copper : ink::blue)[4 - 3 * along / (flame + 1)]);
  }
  for (const int side : {-40, 40}) {
    if (thrust_ < 0)
      draw_line(canvas, centre, centre + towards(ship.heading + side * degree, 10 + flame),
                ink::copper[4]);
  }
  if (!painter.effect_options.blinks(state.safe_ticks, 4)) {
    draw_ship(canvas, exact, ship.heading);
  } else {
    draw_ghost_ship(canvas, exact, ship.heading, ink::white);
  }
}

// The nearest gate divides the backdrops of two sectors. A trial is one sector, of its own length.
void FlightView::draw_background(const Painter& painter, const Camera& camera,
                                 const Course& course) const {
  Canvas& canvas = painter.canvas;
  const Rect window = camera.window;
  const int pitch = course.mode == Mode::trial ? trial_chunks : chunks_per_sector;
  const std::int64_t gate =
      (std::max<std::int64_t>(0, camera.x) / chunk_width + pitch / 2) / pitch * pitch;
  const Point top = camera.on_canvas(gate * chunk_width);
  for (const std::int64_t chunk : {gate - 1, gate}) {
    const Rect before{window.x, window.y, top.x - window.x, window.height};
    const Rect after{top.x, window.y, window.right() - top.x, window.height};
    const Canvas::Clip part(canvas, chunk == gate ? after : before);
    if (!canvas.clip().empty())
      draw_backdrop(canvas, window, course.style_at(chunk), camera.x, camera.y, time_);
  }
  const Ticks shimmer = painter.effect_options.flashing ? time_ : 0;
  if (gate == 0) {
    draw_start_line(canvas, top);
  } else if (gate == course.end()) {
    draw_finish_line(canvas, top, shimmer);
  } else {
    draw_gate(canvas, top, sector_style(course.style_at(gate)), shimmer);
  }
}

void FlightView::draw_markers(const Painter& painter, const Camera& camera, Mode mode) const {
  for (int split = 1; split < split_count && mode == Mode::trial; ++split) {
    draw_marker(painter, camera.on_canvas(trial_chunks * chunk_width * split / split_count),
                fmt::format("{}/{}", split, split_count), ink::steel[1]);
  }
  if (best_distance_ > 0)
    draw_marker(painter, camera.on_canvas(best_distance_), painter.tr(Phrase("Your best")),
                ink::yellow[1]);
}

void FlightView::draw_chunk(const Painter& painter, Point origin, const Chunk& chunk,
                            std::int64_t index, const State& state) const {
  Canvas& canvas = painter.canvas;
  if (chunk.mire) draw_mire(canvas, chunk.mire->moved(origin), time_);
  if (chunk.barrier) draw_barrier(canvas, chunk.barrier->moved(origin), time_);
  draw_obstacles(canvas, origin, chunk.obstacles, state.clock,
                 sector_style(state.course().style_at(index)), painter.effect_options.flashing);
  for (int mote = 0; mote < std::ssize(chunk.motes); ++mote) {
    if (has_mote(state, index, mote))
      draw_mote(canvas, origin + to_px(chunk.motes[mote]), time_ + 4 * (most_motes - mote));
  }
  if (chunk.bonus && !state.taken.contains(index))
    draw_bonus(canvas, origin + to_px(chunk.bonus->at), chunk.bonus->bonus_kind, time_);
}

void FlightView::draw(const Painter& painter, Rect window, const State& state,
                      const World& world) const {
  Canvas& canvas = painter.canvas;
  const Canvas::Clip clip(canvas, window);
  const Camera camera = camera_for(window, state, painter.effect_options.shake);
  draw_background(painter, camera, state.course());
  if (state.outcome == Outcome::playing)
    draw_speed_lines(canvas, window, camera.x, state.ship.burst);

  std::vector<Shape> solids;
  const auto chunk_under = [&](int x) { return chunk_at((camera.x + x) * subpixels); };
  for (auto index = chunk_under(-chunk_overhang);
       index <= chunk_under(window.width + chunk_overhang); ++index) {
    const Chunk& chunk = world(index);
    const Point origin = camera.on_canvas(index * chunk_width);
    draw_chunk(painter, origin, chunk, index, state);
    for (const Obstacle& obstacle : chunk.obstacles) {
      if (obstacle.exists_at(state.clock))
        solids.push_back(obstacle.shape_at(state.clock).moved(from_px(origin)));
    }
  }
  draw_markers(painter, camera, state.mode);
  if (state.chaser_x > 0)
    draw_chaser(canvas, window, camera.on_canvas(state.chaser_x / subpixels).x, time_);

  if (ghost_) draw_ghost(canvas, camera, *ghost_);
  const Point origin = camera.on_canvas(anchor_x_);
  const Point ship = camera.on_canvas(state.ship.x / subpixels, to_px(state.ship.y));
  if (state.outcome != Outcome::lost) draw_player(painter, origin, ship, state, world, solids);
  effects_.draw(painter, origin, window);
  captions_.draw(painter, ship, window.strip(jungle_top, window.height - jungle_top));
}

}  // namespace quartet::quantum
