#include "games/bricks/view/field_view.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "games/bricks/rules/rules.h"
#include "gfx/shapes.h"

namespace quartet::bricks {
namespace {

constexpr int flash_ticks = 3;
constexpr int lowering_ticks = 7;
constexpr int total_arrival_ticks = 26;
constexpr int total_recall_ticks = 7;

// The picture that the level began as, if it is one. The latest is kept, as every frame needs it.
const Design* design_in(const State& state) {
  static std::pair<std::uint32_t, int> address;
  static Design design;
  if (!state.tuning.has_pictures || state.level == 0) return nullptr;
  if (std::exchange(address, {state.seed, state.level}) != std::pair(state.seed, state.level))
    design = design_of(state.seed, state.level);
  return &design;
}

BlockLook look_of(const State& state, int index) {
  if (state.blocks.empty()) return {};
  const int number = state.blocks[index];
  const Design* design = design_in(state);
  const int first_index = index - state.sunk_rows * columns;
  if (design == nullptr || first_index < 0) return {hue_of_number(number)};
  return {design->hues[first_index], wear_of(number, design->blocks[first_index])};
}

// Warning stripes run along the top and the bottom of a block, faster the lower it is.
void draw_warning(Canvas& canvas, Point corner, int row, Ticks time) {
  const auto shift = static_cast<int>(time * (row - rows + danger_rows + 2) / 8 % 6);
  for (const int y : {0, 1, block_side - 3, block_side - 2}) {
    for (int x = 0; x < block_side - 1; ++x)
      canvas.plot(corner + Point{x, y},
                  (corner.x + x + y + shift) % 6 < 3 ? ink::red[2] : ink::white);
  }
}

// The tails are drawn first, so that no tail covers a ball. They are clipped to the field.
void draw_balls(Canvas& canvas, Point origin, const Shot& shot) {
  const int radius = radius_for(shot.size);
  const Point half{units_per_px / 2, units_per_px / 2};
  for (const Ball& ball : shot.balls) {
    const Point tail = ball.at - ball.velocity * (2 * radius);
    draw_line(canvas, origin + ball.at / units_per_px, origin + tail / units_per_px,
              colors_of_ball(ball.number)[1]);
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
      const ColorRamp& colors = colors_of_hue(look_of(previous_, index_of(event.at)).hue);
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
    case cleared: arrival_ticks_ = total_arrival_ticks; break;
    default: break;
  }
}

// The level's picture appears once more, as sparks that fly apart.
void FieldView::burst_picture(Point last_block, const State& state) {
  for (int ring = 0; ring < 5; ++ring)
    ripples_.emit(last_block, 70 + 55 * ring, 22 + 7 * ring, colors_of_ball(ring)[2]);
  for (int color = 0; color < 7; ++color)
    particles_.emit({.shades = colors_of_ball(color),
                     .count = 22,
                     .speed = 5,
                     .gravity = 0.05F,
                     .life_ticks = 70,
                     .side = 3},
                    last_block);
  const Design* design = design_in(state);
  for (int index = 0; design != nullptr && index < columns * rows; ++index) {
    if (design->blocks[index] == 0) continue;
    particles_.emit({.shades = colors_of_hue(design->hues[index]),
                     .count = 3,
                     .speed = 1.1F,
                     .gravity = 0.04F,
                     .life_ticks = 64,
                     .side = 6,
                     .scatter = 4},
                    cell_of(index) * block_side + Point{block_side, block_side} / 2);
  }
}

void FieldView::react(const Events& events, const State& state) {
  std::optional<Point> last_broken;
  bool is_empty = lowest_row(state.blocks) < 0;
  for (const Event& event : events) {
    show(event, state);
    if (event.what == Event::What::broken) last_broken = event.at;
    is_empty = is_empty || event.what == Event::What::cleared;
  }
  if (last_broken && is_empty)
    burst_picture(*last_broken * block_side + Point{block_side, block_side} / 2, previous_);
  is_slow_ = state.slow_ticks > previous_.slow_ticks;
  previous_ = state;
}

void FieldView::tick() {
  ++time_;
  for (int* timer : {&slide_ticks_, &arrival_ticks_, &recall_ticks_}) count_down(*timer);
  if (is_slow_ && time_ % 2 == 0) return;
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
    BlockLook look = look_of(state, index);
    look.is_flashing = flashing && (flash_ends_[index] > time_ || wait > -flash_ticks);
    const Point corner = origin + cell * block_side - Point{0, above};
    draw_block(canvas, corner, state.blocks[index], look);
    if (cell.y >= rows - 1 - danger_rows)
      draw_warning(canvas, corner, cell.y, flashing ? time_ : 0);
    // A ring closes on the last block, as it is about to fall.
    if (state.slow_ticks > 0)
      draw_ring(canvas, corner + Point{block_side, block_side} / 2,
                std::max(12, 44 - 3 * state.slow_ticks), 1, ink::white);
  }
}

void FieldView::draw_recalled(Canvas& canvas, Point origin) const {
  if (recall_ticks_ == 0) return;
  for (const auto& [from, to, number] : recalled_) {
    const auto along = [&](int ticks_left) {
      return origin + to + (from - to) * ticks_left / total_recall_ticks;
    };
    draw_line(canvas, along(recall_ticks_), along(recall_ticks_ - 1), colors_of_ball(number)[2]);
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
