#include "games/bricks/view/field_view.h"

#include <algorithm>

#include "games/bricks/view/art.h"
#include "gfx/shapes.h"

namespace quartet::bricks {
namespace {

constexpr int flash_ticks = 3;
constexpr int lowering_ticks = 7;
constexpr int total_arrival_ticks = 26;
constexpr int total_recall_ticks = 7;

void draw_ball(Canvas& canvas, Point centre, int radius, const ColorRamp& colors) {
  const Rect box = Rect::around(centre, {2 * radius, 2 * radius});
  fill_rounded(canvas, box, colors[1], radius - 1);
  canvas.plot(centre - Point{1, 1}, radius > 1 ? ink::white : colors[2]);
}

// The tails are drawn first, so that no tail covers a ball. They are clipped to the field.
void draw_balls(Canvas& canvas, Point origin, const Shot& shot) {
  const int radius = radius_for(shot.size);
  const Point half{units_per_px / 2, units_per_px / 2};
  for (const Ball& ball : shot.balls) {
    const Point tail = ball.at - ball.velocity * (2 * radius);
    draw_line(canvas, origin + ball.at / units_per_px, origin + tail / units_per_px,
              colors_of_ball(ball.number)[0]);
  }
  for (const Ball& ball : shot.balls)
    draw_ball(canvas, origin + (ball.at + half) / units_per_px, radius,
              colors_of_ball(ball.number));
}

}  // namespace

void FieldView::show(const Event& event, const State& state) {
  using enum Event::What;
  const Point middle = event.at * block_side + Point{block_side, block_side} / 2;
  switch (event.what) {
    case hit:
      // Pause between flashes, so that a block under a stream of balls still shows its colour.
      if (Ticks& end = flash_ends_[index_of(event.at)]; end + flash_ticks < time_) {
        end = time_ + flash_ticks;
        particles_.emit({.shades = colors_of_ball(event.number),
                         .count = 2,
                         .speed = 1.6F,
                         .life_ticks = 14,
                         .side = 1,
                         .scatter = 8},
                        middle);
      }
      break;
    case broken: {
      const ColorRamp& colors =
          colors_of_block(previous_blocks_.empty() ? 1 : previous_blocks_[index_of(event.at)]);
      const ColorRamp& ball = colors_of_ball(event.number);
      for (const ColorRamp* shades : {&colors, &ball}) {
        particles_.emit({.shades = *shades,
                         .count = 7,
                         .speed = 2,
                         .gravity = 0.12F,
                         .life_ticks = 44,
                         .side = 4,
                         .scatter = 6},
                        middle);
      }
      ripples_.emit(middle, block_side, 10, ink::white);
      break;
    }
    case landed:
      particles_.emit(
          {.shades = colors_of_ball(event.number), .count = 2, .speed = 1.2F, .life_ticks = 12},
          event.at);
      break;
    case recalled:
      if (recall_ticks_ < total_recall_ticks) recalled_.clear();
      recall_ticks_ = total_recall_ticks;
      recalled_.push_back(
          {event.at, {state.cannon_x / units_per_px, field_size.height}, event.number});
      break;
    case lowered:
      slide_ticks_ = lowering_ticks;
      flash_ends_ = {};
      break;
    case cleared:
      arrival_ticks_ = total_arrival_ticks;
      for (int burst = 0; burst < 7; ++burst) {
        particles_.emit({.shades = colors_of_ball(burst),
                         .count = 26,
                         .speed = 3.4F,
                         .gravity = 0.05F,
                         .life_ticks = 70,
                         .side = 3},
                        {15 + 30 * burst, 190 + 24 * (burst % 2)});
      }
      break;
    default: break;
  }
}

void FieldView::react(const Events& events, const State& state) {
  for (const Event& event : events) show(event, state);
  previous_blocks_ = state.blocks;
}

void FieldView::tick() {
  ++time_;
  for (int* timer : {&slide_ticks_, &arrival_ticks_, &recall_ticks_}) count_down(*timer);
  particles_.tick();
  ripples_.tick();
}

void FieldView::draw_blocks(Canvas& canvas, Point origin, const State& state, bool flashing) const {
  const int above = block_side * slide_ticks_ * slide_ticks_ / (lowering_ticks * lowering_ticks);
  for (int index = 0; index < columns * rows; ++index) {
    if (state.blocks[index] == 0) continue;
    const Point cell = cell_of(index);
    // A new level's blocks light up in a wave from the top left.
    const int wait =
        arrival_ticks_ == 0 ? -flash_ticks : arrival_ticks_ - total_arrival_ticks + cell.x + cell.y;
    if (wait > 0) continue;
    draw_block(canvas, origin + cell * block_side - Point{0, above}, state.blocks[index],
               flashing && (flash_ends_[index] > time_ || wait > -flash_ticks));
  }
}

void FieldView::draw_recalled(Canvas& canvas, Point origin) const {
  if (recall_ticks_ == 0) return;
  for (const auto& [from, to, number] : recalled_) {
    const auto along = [&](int ticks_left) {
      return origin + to + (from - to) * ticks_left / total_recall_ticks;
    };
    draw_line(canvas, along(recall_ticks_), along(recall_ticks_ - 1), colors_of_ball(number)[1]);
  }
}

// The blocks are drawn over all effects, so that their numbers can always be read.
void FieldView::draw(Canvas& canvas, Point origin, const State& state, bool flashing) const {
  const Canvas::Clip clip(canvas, Rect::at(origin, field_size));
  ripples_.draw(canvas, origin);
  particles_.draw(canvas, origin);
  draw_recalled(canvas, origin);
  draw_balls(canvas, origin, state.shot);
  draw_blocks(canvas, origin, state, flashing);
}

}  // namespace quartet::bricks
