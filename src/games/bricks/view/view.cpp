#include "games/bricks/view/view.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/bricks/rules/rules.h"
#include "games/bricks/view/aim_line.h"
#include "games/bricks/view/art.h"
#include "games/bricks/view/cannon.h"
#include "gfx/motion.h"
#include "gfx/regions.h"
#include "gfx/shapes.h"
#include "model/daily_event.h"
#include "run/simulation_of.h"

namespace quartet::bricks {
namespace {

void draw_walls(Canvas& canvas, Rect field) {
  const Rect outside = field.inset(-2);
  static const Canvas gradient = [size = outside.size()] {
    Canvas picture(size);
    fill_gradient(picture, picture.bounds(),
                  std::array{ink::pink[2], ink::violet[2], ink::blue[2], ink::blue[1]});
    return picture;
  }();
  for (const Rect wall : parts_around(field, outside)) {
    const Canvas::Clip clip(canvas, wall);
    canvas.draw(gradient, outside.corner());
  }
}

void draw_hatched(Canvas& canvas, Rect area) {
  constexpr int pitch = 7;  // px
  const Canvas::Clip clip(canvas, area);
  for (int x = area.x - area.height; x < area.right(); x += pitch)
    draw_line(canvas, {x, area.bottom()}, {x + area.height, area.y}, ink::steel[2]);
  draw_outline(canvas, area, ink::white);
}

// The row that ends the game pulses red once the blocks are close to it. In high contrast it is
// always marked.
void draw_fatal_row(const Painter& painter, Rect field, const State& state, Ticks time) {
  const Rect row = field.strip(field.height - block_side, block_side);
  const bool in_danger = lowest_row(state.blocks) >= rows - 1 - danger_rows;
  if (in_danger) painter.canvas.tint(row, ink::red[2], 24 + sway(time, 60, 14));
  if (painter.effect_options.high_contrast) draw_hatched(painter.canvas, row);
  painter.canvas.fill(field.strip(field.height, 2), in_danger ? ink::red[2] : ink::blue[1]);
}

// The clock runs while the player aims, so it is always on show.
void draw_event_line(const Painter& painter, Rect line, const State& state) {
  const Ticks seconds_left = event_seconds_left(state.tick);
  painter.text(line, painter.tr(Phrase("Shots: {0}"), state.shots), {.align = Align::left});
  painter.text(line, fmt::format("{}:{:02}", seconds_left / 60, seconds_left % 60),
               {.color = style::quiet_text, .align = Align::right});
}

}  // namespace

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  field_.react(events, state);
  sound_effects_.react(events, state, mixer);
  cannon_lag_ += (std::exchange(cannon_x_, state.cannon_x) - state.cannon_x) / units_per_px;
  if (state.shot.launched < state.shot.size || state.shot.age_ticks == 1) barrel_ = state.shot.aim;
  for (const Event& event : events) {
    if (event.what == Event::What::launched && recoil_ticks_ == 0) recoil_ticks_ = 4;
    if (event.what == Event::What::hit || event.what == Event::What::broken) score_ticks_ = 8;
    if (event.what == Event::What::recalled) recall_ticks_ = 10;
    if (event.what == Event::What::cleared && state.outcome == Outcome::playing)
      banner_ = {state, event.number};
  }
}

void View::aim(std::optional<Angle> angle, const State& state) {
  if (angle && state.shot.launched == state.shot.size) barrel_ = *angle;
  if (!angle || !state.can_shoot()) {
    forecast_.reset();
    return;
  }
  if (!forecast_ || forecast_->shot().aim != *angle || forecast_shots_ != state.shots)
    forecast_.emplace(state, *angle);
  forecast_shots_ = state.shots;
  int work = aim_line_work;
  forecast_->follow_first_ball(work);
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  field_ = {};
  field_.react({}, state);
  banner_ = {};
  forecast_.reset();
  cannon_x_ = state.cannon_x;
  if (state.shot.size > 0) barrel_ = state.shot.aim;
  cannon_lag_ = last_cannon_lag_ = recoil_ticks_ = recall_ticks_ = score_ticks_ = 0;
}

void View::tick() {
  ++time_;
  field_.tick();
  banner_.tick();
  last_cannon_lag_ = std::exchange(cannon_lag_, cannon_lag_ / 2);
  for (int* timer : {&recoil_ticks_, &recall_ticks_, &score_ticks_}) count_down(*timer);
}

void View::draw_floor(Canvas& canvas, Rect field, const State& state, float progress) const {
  const int lag = between(last_cannon_lag_, cannon_lag_, progress, field.width);
  const Point pivot = field.corner() + on_floor(state.cannon_x) + Point{lag, 0};
  draw_cannon(canvas, field, pivot, barrel_, recoil_ticks_, state);
  if (state.shot.has_landing)
    canvas.draw_silhouette(sprites()["landing"][0],
                           field.corner() + on_floor(state.shot.landing_x) + Point{-3, -4},
                           ink::blue[3]);
}

void View::draw_bottom_bar(const Painter& painter, const Places& places, const State& state) const {
  const Rect place = places.score.inset(4, 0);
  const std::string score = std::to_string(state.score);
  painter.text(place, score,
               {font_to_fit(score, place.width, Font::heading()),
                score_ticks_ > 0 ? ink::yellow[1] : ink::white, Align::left});

  painter.describe(places.recall, painter.tr(Phrase("Recall the balls")));
  const Point centre = places.recall.centre();
  if (recall_ticks_ > 0) draw_ring(painter.canvas, centre, 8 + recall_ticks_, 1, ink::blue[4]);
  painter.canvas.draw_centred(sprites()["magnet"][state.can_shoot() ? 0 : 1 + time_ / 10 % 2],
                              centre);
}

void View::draw(const Painter& painter, Rect room, const Simulation& simulation,
                float progress) const {
  const State& state = as<Rules>(simulation).state();
  Canvas& canvas = painter.canvas;
  const Places places = places_in(room);
  const Rect field = places.field;
  canvas.fill(painter.stage, ink::black);
  painter.mark_field(field);
  draw_walls(canvas, field);
  draw_fatal_row(painter, field, state, time_);
  if (event_of(simulation) != nullptr)
    draw_event_line(painter, field.strip(0, 16).inset(4, 0), state);
  field_.draw(canvas, field.corner(), state, painter.effect_options, progress);
  if (forecast_) draw_aim_line(canvas, field, *forecast_, time_);
  draw_floor(canvas, field, state, progress);
  draw_bottom_bar(painter, places, state);
  banner_.draw(painter, field);
}

}  // namespace quartet::bricks
