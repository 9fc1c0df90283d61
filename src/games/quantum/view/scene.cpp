#include "games/quantum/view/scene.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "games/quantum/rules/rules.h"
#include "games/quantum/view/cloud.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/places.h"
#include "gfx/shapes.h"

namespace quartet::quantum {
namespace {

constexpr int total_collapse_ticks = 12;
constexpr int farthest_lead = 130;  // px
constexpr int trail_length = 26;    // ticks

// The start line is a wall, with arrows that show the way to a player who has turned back.
void draw_start_line(Canvas& canvas, Point top) {
  const Rect wall{top.x - 44, top.y, 34, field_height};
  canvas.fill(wall, ink::blue[0]);
  for (const int x : {wall.x, wall.right() - 2})
    canvas.fill({x, wall.y, 2, wall.height}, ink::blue[3]);
  for (int middle = wall.y + 20; middle < wall.bottom(); middle += 40) {
    for (int row = -10; row <= 10; ++row)
      canvas.fill({wall.x + 19 - std::abs(row), middle + row, 7, 1}, ink::blue[row < 0 ? 3 : 2]);
  }
}

// The gate between two sectors, or the finish.
void draw_gate(Canvas& canvas, Point top, std::int64_t sector, Mode mode, Ticks time) {
  const auto& neon = sector_style(sector).neon;
  if (mode == Mode::campaign && sector == sector_count) {
    constexpr int square = 10;
    for (int index = 0; index < 3 * field_height / square; ++index) {
      const Point cell{index % 3, index / 3};
      canvas.fill(Rect::at(top + cell * square, {square, square}),
                  (cell.x + cell.y) % 2 == 0 ? ink::steel[3] : ink::night[2]);
    }
    for (const int x : {top.x - 2, top.x + 3 * square})
      canvas.fill({x, top.y, 2, field_height}, ink::yellow[time / 10 % 2 + 1]);
    return;
  }
  for (const int half : {24, 12, 4})
    canvas.tint({top.x - half, top.y, 2 * half, field_height}, neon[2], 16);
  for (int y = 0; y < field_height; y += 2) {
    for (const int side : {-1, 1})
      canvas.plot({top.x + side * sway(y + 3 * time, 60, 9), top.y + y}, neon[3]);
  }
}

}  // namespace

Point Scene::Camera::on_canvas(std::int64_t world_x, int world_y) const {
  constexpr std::int64_t far = 2'000'000;
  return window.corner() + Point{static_cast<int>(std::clamp(world_x - x, -far, far)), world_y - y};
}

Point Scene::ship_in_effects(const State& state) const {
  return {static_cast<int>(state.ship.x / subpixels - anchor_x_), to_px(state.ship.y)};
}

void Scene::show(const Event& event, const State& state) {
  using enum Event::What;
  const Point ship = ship_in_effects(state);
  const auto burst = [&](std::span<const Color> shades, int count, float speed) {
    effects_.particles.emit(
        {.shades = shades, .count = count, .speed = speed, .life_ticks = 44, .side = 3}, ship);
  };
  switch (event.what) {
    case sped_up: thrust_ = 1; break;
    case slowed_down: thrust_ = -1; break;
    case out_of_fuel:
      effects_.particles.emit({.shades = ink::steel, .count = 1, .speed = 0.6F}, ship);
      break;
    case jumped:
      // The camera stays where it was, so that the ship appears to jump and not the world.
      lead_ -= event.offset.x;
      lag_y_ -= event.offset.y;
      collapsing_ = ship - to_px(event.offset);
      collapsing_radius_ = state.position_spread();
      collapse_ticks_ = total_collapse_ticks;
      trail_.clear();
      break;
    case crashed:
      effects_.fireballs.emit(ship, state.lives == 0 ? 44 : 20);
      effects_.ripples.emit(ship, 70, 20, ink::red[3]);
      effects_.shake.start(5);
      burst(ink::blue, 40, 4);
      break;
    case took_bonus:
      burst(shades_of(event.bonus_kind), 22, 2.4F);
      effects_.ripples.emit(ship, 40, 16, shades_of(event.bonus_kind).back());
      effects_.captions.emit(name_of(event.bonus_kind), ship + Point{60, -24},
                             shades_of(event.bonus_kind).back(), 60);
      break;
    case finished:
      for (const BonusKind bonus_kind :
           {BonusKind::sharp_position, BonusKind::sharp_speed, BonusKind::life, BonusKind::fuel})
        burst(shades_of(bonus_kind), 80, 9);
      effects_.ripples.emit(ship, 460, 60, ink::white);
      break;
    case entered_sector: break;
  }
}

void Scene::react(const Events& events, const State& state) {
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

void Scene::ease_lead(const State& state) {
  lead_ += (towards(state.ship.heading, from_px(farthest_lead)).x - lead_) / 50;
}

void Scene::cut_to(const State& state) {
  effects_.clear();
  trail_.clear();
  anchor_x_ = state.ship.x / subpixels;
  lag_y_ = collapse_ticks_ = thrust_ = 0;
  ease_lead(state);
}

void Scene::tick() {
  ++time_;
  lag_y_ = lag_y_ * 15 / 16;
  count_down(collapse_ticks_);
  effects_.tick();
}

Scene::Camera Scene::camera_for(Rect window, const State& state, bool shakes) const {
  const int lead = to_px(lead_) * window.width / stage.width;
  return {window.moved(effects_.shake.offset(shakes)),
          state.ship.x / subpixels + lead - window.width / 2,
          std::clamp(to_px(state.ship.y + lag_y_) - window.height / 2, 0,
                     std::max(0, field_height - window.height))};
}

// A ghost that is off screen is shown as an arrow at the edge.
void Scene::draw_ghost(Canvas& canvas, const Camera& camera, const Ship& ghost) {
  constexpr int margin = 8;
  const Point at = camera.on_canvas(ghost.x / subpixels, to_px(ghost.y));
  const Point seen{std::clamp(at.x, camera.window.x + margin, camera.window.right() - margin),
                   at.y};
  if (seen == at) {
    draw_ghost_ship(canvas, from_px(at), ghost.heading, ink::yellow[2]);
    draw_ring(canvas, at, 13, 1, ink::yellow[0]);
    return;
  }
  for (int column = 0; column < 6; ++column)
    canvas.fill({seen.x + (at.x > seen.x ? -column : column), seen.y - column, 1, 2 * column + 1},
                ink::yellow[2]);
}

// `origin` is where the effects' anchor is on the canvas, and `centre` where the ship is.
void Scene::draw_player(const Painter& painter, Point origin, Point centre, const State& state,
                        std::span<const Shape> solids) const {
  Canvas& canvas = painter.canvas;
  const Ship& ship = state.ship;
  const Point exact =
      from_px(centre) + Point{static_cast<int>(ship.x % subpixels), ship.y % subpixels};
  for (int age = static_cast<int>(trail_.size()) - 1; age > 0; --age) {
    draw_line(canvas, origin + trail_[age], origin + trail_[age - 1],
              ink::blue[3 - 3 * age / trail_length]);
  }
  if (collapse_ticks_ > 0) {
    draw_collapse(canvas, origin + collapsing_, collapsing_radius_, centre,
                  100 - 100 * collapse_ticks_ / total_collapse_ticks);
  } else if (state.outcome == Outcome::playing) {
    draw_cloud(canvas, centre, state, solids);
  }

  const int flame = (thrust_ > 0 ? 16 : 3 + ship.speed / 50) + sway(time_, 4, 1);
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

void Scene::draw(const Painter& painter, Rect window, const State& state,
                 const World& world) const {
  Canvas& canvas = painter.canvas;
  const Canvas::Clip clip(canvas, window);
  const Camera camera = camera_for(window, state, painter.effect_options.shake);

  // The nearest gate divides the backdrops of two sectors.
  const std::int64_t gate = (std::max<std::int64_t>(0, camera.x) + sector_width / 2) / sector_width;
  const Point gate_top = camera.on_canvas(gate * sector_width);
  for (const std::int64_t sector : {gate - 1, gate}) {
    const Rect before{window.x, window.y, gate_top.x - window.x, window.height};
    const Rect after{gate_top.x, window.y, window.right() - gate_top.x, window.height};
    const Canvas::Clip part(canvas, sector == gate ? after : before);
    if (!canvas.clip().empty()) draw_backdrop(canvas, window, sector, camera.x, camera.y);
  }
  if (gate == 0) {
    draw_start_line(canvas, gate_top);
  } else {
    draw_gate(canvas, gate_top, gate, state.mode, painter.effect_options.flashing ? time_ : 0);
  }

  std::vector<Shape> solids;
  const auto chunk_under = [&](int x) { return chunk_at((camera.x + x) * subpixels); };
  for (auto index = chunk_under(-chunk_overhang);
       index <= chunk_under(window.width + chunk_overhang); ++index) {
    const Chunk chunk = world(index);
    const Point origin = camera.on_canvas(index * chunk_width);
    for (const Obstacle& obstacle : chunk.obstacles) {
      draw_obstacle(canvas, origin, obstacle, state.clock,
                    sector_style(index / chunks_per_sector).neon, painter.effect_options.flashing);
      if (obstacle.exists_at(state.clock))
        solids.push_back(obstacle.shape_at(state.clock).moved(from_px(origin)));
    }
    if (chunk.bonus && !state.taken.contains(index))
      draw_bonus(canvas, origin + to_px(chunk.bonus->at), chunk.bonus->bonus_kind, time_);
  }

  if (ghost_) draw_ghost(canvas, camera, *ghost_);
  const Point origin = camera.on_canvas(anchor_x_);
  if (state.outcome != Outcome::lost)
    draw_player(painter, origin, camera.on_canvas(state.ship.x / subpixels, to_px(state.ship.y)),
                state, solids);
  effects_.draw(painter, origin, window);
}

}  // namespace quartet::quantum
