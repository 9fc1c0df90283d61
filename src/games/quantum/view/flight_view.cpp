#include "games/quantum/view/flight_view.h"

#include <algorithm>
#include <vector>

#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"
#include "games/quantum/view/backdrop.h"
#include "games/quantum/view/banks.h"
#include "games/quantum/view/cloud.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/landmarks.h"
#include "games/quantum/view/obstacles.h"
#include "games/quantum/view/race_layout.h"
#include "gfx/motion.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

// The obstacles that may reach into the ship's cloud, in the window's subpixels.
std::vector<Shape> solids_near(const State& state, const World& world, const Camera& camera) {
  const std::int64_t reach = from_px(state.position_spread() + ship_reach + chunk_overhang);
  std::vector<Shape> solids;
  for (auto index = chunk_at(state.ship.x - reach); index <= chunk_at(state.ship.x + reach);
       ++index) {
    const Point origin = from_px(camera.in_window(index * chunk_width));
    for (const Obstacle& obstacle : world(index).obstacles) {
      if (obstacle.exists_at(state.clock))
        solids.push_back(obstacle.shape_at(state.clock).moved(origin));
    }
  }
  return solids;
}

}  // namespace

// A ghost that is off screen is shown as an arrow at the edge.
void FlightView::draw_ghost(Canvas& canvas, const Moment& moment) const {
  constexpr int margin = 8;
  if (!ghost_.tick) return;
  // A ghost that has finished stands still.
  const Ship ghost = ghost_.at(ghost_.tick == moment.state.tick ? moment.progress : 1);
  const Rect window = moment.camera.field.window();
  const Point at = moment.camera.in_window(ghost);
  const Point seen{std::clamp(at.x, window.x + margin, window.right() - margin), at.y};
  if (seen == at) {
    draw_ghost_ship(canvas, from_px(at), ghost.heading, ink::white);
    draw_ring(canvas, at, 13, 1, ink::steel[1]);
    return;
  }
  for (int column = 0; column < 6; ++column)
    canvas.fill({seen.x + (at.x > seen.x ? -column : column), seen.y - column, 1, 2 * column + 1},
                ink::white);
}

void FlightView::draw_trail(Canvas& canvas, const Moment& moment) const {
  const Ship& ship = moment.pose.ship;
  const Point origin = moment.camera.in_window(anchor_x_);
  const auto place_at = [&](int age) {
    return age == 0 ? moment.camera.in_window(ship) - towards(ship.heading, tail_offset)
                    : origin + trail_[age];
  };
  for (int age = static_cast<int>(trail_.size()) - 1; age > 0; --age) {
    // A burst sets the trail alight, from the ship backwards.
    const bool is_alight = age * most_burst < ship.burst * trail_length;
    const Color color =
        is_alight ? ink::yellow[2 - 3 * age / trail_length] : ink::blue[3 - 3 * age / trail_length];
    for (int row = 0; row < (is_alight ? 2 : 1); ++row)
      draw_line(canvas, place_at(age) - Point{0, row}, place_at(age - 1) - Point{0, row}, color);
  }
}

void FlightView::draw_player(const Painter& painter, const Moment& moment) const {
  Canvas& canvas = painter.canvas;
  const State& state = moment.state;
  const Ship& ship = moment.pose.ship;
  const Point centre = moment.camera.in_window(ship);
  const Point exact =
      from_px(centre) + Point{static_cast<int>(ship.x % subpixels), ship.y % subpixels};
  draw_trail(canvas, moment);
  if (collapse_ticks_ > 0) {
    draw_collapse(canvas, moment.camera.in_window(anchor_x_) + collapsing_, collapsing_radius_,
                  centre, 100 - 100 * collapse_ticks_ / total_collapse_ticks);
  } else if (state.outcome == Outcome::playing) {
    draw_cloud(canvas, centre, state, solids_near(state, moment.world, moment.camera),
               tunnel_distance(moment.world, state));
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
void FlightView::draw_background(const Painter& painter, const Moment& moment) const {
  Canvas& canvas = painter.canvas;
  const Camera& camera = moment.camera;
  const Course course = moment.state.course();
  const Rect window = camera.field.window();
  const int pitch = course.mode == Mode::trial ? trial_chunks : chunks_per_sector;
  const std::int64_t gate =
      (std::max<std::int64_t>(0, camera.x) / chunk_width + pitch / 2) / pitch * pitch;
  const Point top = camera.in_window(gate * chunk_width);
  for (const std::int64_t chunk : {gate - 1, gate}) {
    const Rect before{window.x, window.y, top.x - window.x, window.height};
    const Rect after{top.x, window.y, window.right() - top.x, window.height};
    const Canvas::Clip part(canvas, chunk == gate ? after : before);
    if (!canvas.clip().empty())
      draw_backdrop(canvas, window, course.style_at(chunk), camera.x, camera.y, time_);
  }
  if (painter.effect_options.high_contrast) canvas.tint(window, ink::black, 65);
  const Ticks shimmer = painter.effect_options.flashing ? time_ : 0;
  if (gate == 0) {
    draw_start_line(canvas, top);
  } else if (gate == course.end()) {
    draw_finish_line(canvas, top, shimmer);
  } else {
    draw_gate(canvas, top, sector_style(course.style_at(gate)), shimmer);
  }
}

void FlightView::draw_chunk(const Painter& painter, const Moment& moment,
                            std::int64_t index) const {
  Canvas& canvas = painter.canvas;
  const State& state = moment.state;
  const Chunk& chunk = moment.world(index);
  const Point origin = moment.camera.in_window(index * chunk_width);
  if (chunk.mire) draw_mire(canvas, chunk.mire->moved(origin), time_);
  if (chunk.barrier)
    (chunk.barrier->width > 0 ? draw_slow_zone : draw_barrier)(canvas, chunk.barrier->moved(origin),
                                                               time_);
  const Angle last_lag = clock_step_ * full_turn / clock_period;
  draw_obstacles(canvas, origin, chunk.obstacles, state.clock,
                 sector_style(state.course().style_at(index)), painter.effect_options,
                 quartet::between(last_lag, 0, moment.progress, full_turn));
  for (int mote = 0; mote < std::ssize(chunk.motes); ++mote) {
    if (has_mote(state, index, mote))
      draw_mote(canvas, origin + to_px(chunk.motes[mote]), time_ + 4 * (most_motes - mote));
  }
  if (chunk.bonus && !state.taken.contains(index))
    draw_bonus(canvas, origin + to_px(chunk.bonus->at), chunk.bonus->bonus_kind, time_,
               moment.camera.field.is_upright);
}

void FlightView::draw_world(const Painter& painter, const Moment& moment) const {
  Canvas& canvas = painter.canvas;
  const State& state = moment.state;
  const Camera& camera = moment.camera;
  const Rect window = camera.field.window();
  draw_background(painter, moment);
  if (state.outcome == Outcome::playing)
    draw_speed_lines(canvas, window, camera.x, state.ship.burst);
  const auto chunk_under = [&](int x) { return chunk_at((camera.x + x) * subpixels); };
  for (auto index = chunk_under(-chunk_overhang);
       index <= chunk_under(window.width + chunk_overhang); ++index)
    draw_chunk(painter, moment, index);
  if (state.chaser_x > 0)
    draw_chaser(canvas, window, camera.in_window(moment.pose.chaser_x / subpixels).x, time_);
  draw_ghost(canvas, moment);
  if (state.outcome != Outcome::lost) draw_player(painter, moment);
  effects_.draw(painter, camera.in_window(anchor_x_), window, moment.progress);
}

void FlightView::draw_markers(const Painter& painter, const Camera& camera, Mode mode,
                              Rect message) const {
  for (int split = 1; split < split_count && mode == Mode::trial; ++split) {
    draw_marker(painter, camera, trial_chunks * chunk_width * split / split_count,
                {fmt::format("{}/{}", split, split_count), ink::steel[1]}, message);
  }
  if (best_distance_ > 0)
    draw_marker(painter, camera, best_distance_, {painter.tr(Phrase("Your best")), ink::yellow[1]},
                message);
}

// A caption floats up behind the ship, where it hides nothing that is coming.
void FlightView::draw_caption(const Painter& painter, const Moment& moment, Rect message) const {
  constexpr Size largest{180, 44};  // Of a caption, with its rise.
  const Field& field = moment.camera.field;
  const Point centre = field.on_stage(moment.camera.in_window(moment.pose.ship)) +
                       (field.is_upright ? Point{0, 44} : Point{-64, -22});
  const Rect room = field.place.overlap(painter.stage.strip(hud_height, painter.stage.height));
  Rect reach = Rect::around(centre, largest);
  reach.x = std::max(room.x, std::min(reach.x, room.right() - reach.width));
  reach.y = std::max(room.y, std::min(reach.y, room.bottom() - reach.height));
  if (!reach.touches(message)) captions_.draw(painter, centre, room);
}

void FlightView::draw(const Painter& painter, const Shot& shot, const State& state,
                      const World& world) const {
  const Pose pose = poses_.tick == state.tick ? poses_.at(shot.progress) : pose_of(state);
  Camera camera = Camera::following(pose, shot.field, state.field_top());
  const Point shake = effects_.shake.offset(painter.effect_options.shake);
  camera.x -= shake.x;
  camera.y -= shake.y;
  const Moment moment{state, world, pose, camera, shot.progress};

  const int style = state.course().style_at(chunk_at(state.ship.x));
  draw_banks(painter.canvas, shot.area, shot.field, style, camera.x);
  shot.field.draw(painter.canvas, [&](Canvas& canvas) { draw_world(painter.on(canvas), moment); });
  const Canvas::Clip clip(painter.canvas, shot.field.place);
  draw_markers(painter, camera, state.mode, shot.message);
  draw_caption(painter, moment, shot.message);
}

}  // namespace quartet::quantum
