#include "games/bricks/view/field_view.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

#include "games/bricks/rules/flight.h"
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
  static std::tuple<std::uint32_t, int, Tuning> latest;
  static Design design;
  if (!state.tuning.has_pictures || state.level == 0) return nullptr;
  const std::tuple wanted(state.seed, state.level, state.tuning);
  if (std::exchange(latest, wanted) != wanted)
    design = design_of(state.seed, state.level, state.tuning);
  return &design;
}

Point middle_of(Point cell) { return cell * block_side + Point{block_side, block_side} / 2; }

BlockLook look_of(const State& state, int index) {
  if (state.blocks.empty()) return {};
  const int number = state.blocks[index];
  const Design* design = design_in(state);
  const int first_index = index - state.sunk_rows * columns;
  if (design == nullptr || first_index < 0) return {hue_of_number(number)};
  const Paint paint = design->paints[first_index];
  return {.hue = paint.hue,
          .wear = wear_of(number, design->blocks[first_index]),
          .is_background = paint.is_background};
}

// Warning stripes run along the top and the bottom of a block, faster the lower it is. In high
// contrast they become a solid white frame.
void draw_warning(Canvas& canvas, Point corner, int row, Ticks time, bool high_contrast) {
  const auto shift = static_cast<int>(time * (row - rows + danger_rows + 2) / 8 % 6);
  const Color stripe = high_contrast ? ink::white : ink::red[2];
  for (const int y : {0, 1, block_side - 3, block_side - 2}) {
    for (int x = 0; x < block_side - 1; ++x)
      canvas.plot(corner + Point{x, y}, (corner.x + x + y + shift) % 6 < 3 ? stripe : ink::white);
  }
  if (high_contrast)
    draw_outline(canvas, Rect::at(corner - Point{1, 1}, {block_side + 1, block_side + 1}),
                 ink::white);
}

// A timer's value between two ticks.
float ticks_left_at(int timer, float progress) {
  return timer == 0 ? 0 : static_cast<float>(timer + 1) - progress;
}

int scaled(int length, float share) { return static_cast<int>(static_cast<float>(length) * share); }

// The shot part of the way through a tick. A fast ball bounces several times in one, so a straight
// line between its two places would cut through blocks. The tick's first sub-steps are flown again.
Shot shot_between(const State& last, const State& now, float progress) {
  const int sub_steps = now.shot.sub_steps - last.shot.sub_steps;
  if (progress >= 1 || last.shots != now.shots || sub_steps <= 0 || sub_steps > top_speed)
    return now.shot;
  Shot shot = last.shot;
  Blocks blocks = last.blocks;
  const float flown = static_cast<float>(sub_steps) * progress;
  const float whole = std::ceil(flown);
  for (int step = 0; step < static_cast<int>(whole); ++step) sub_step(shot, blocks, nullptr);
  for (Ball& ball : shot.balls)
    ball.at = ball.at -
              Point{scaled(ball.velocity.x, whole - flown), scaled(ball.velocity.y, whole - flown)};
  return shot;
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
  const Point middle = middle_of(event.at);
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
    case lost: mark_fatal_blocks(state); break;
    case cleared: arrival_ticks_ = total_arrival_ticks; break;
    default: break;
  }
}

// Rings spread from the blocks that have ended the game.
void FieldView::mark_fatal_blocks(const State& state) {
  for (Point cell{0, rows - 1}; cell.x < columns; ++cell.x) {
    if (state.blocks[index_of(cell)] > 0)
      ripples_.emit(middle_of(cell), 3 * block_side, 60, ink::red[2]);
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
    if (design->blocks[index] == 0 || design->paints[index].is_background) continue;
    particles_.emit({.shades = colors_of_hue(design->paints[index].hue),
                     .count = 3,
                     .speed = 1.1F,
                     .gravity = 0.04F,
                     .life_ticks = 64,
                     .side = 6,
                     .scatter = 4},
                    middle_of(cell_of(index)));
  }
}

void FieldView::react(const Events& events, const State& state) {
  const Pace slow =
      state.shot.sub_steps > present_.shot.sub_steps ? Pace::first_half : Pace::second_half;
  pace_ = state.slow_ticks == present_.slow_ticks + 1 ? slow : Pace::usual;
  if (pace_ != Pace::second_half) previous_ = present_;
  present_ = state;
  std::optional<Point> last_broken;
  bool is_empty = lowest_row(state.blocks) < 0;
  for (const Event& event : events) {
    show(event, state);
    if (event.what == Event::What::broken) last_broken = event.at;
    is_empty = is_empty || event.what == Event::What::cleared;
  }
  if (last_broken && is_empty) burst_picture(middle_of(*last_broken), previous_);
}

void FieldView::tick() {
  ++time_;
  for (int* timer : {&slide_ticks_, &arrival_ticks_, &recall_ticks_}) count_down(*timer);
  if (pace_ == Pace::second_half) return;
  particles_.tick();
  ripples_.tick();
}

void FieldView::draw_blocks(Canvas& canvas, Point origin, const State& state, EffectOptions options,
                            float progress) const {
  const float share_left = ticks_left_at(slide_ticks_, progress) / lowering_ticks;
  const int above = std::min(block_side, scaled(block_side, share_left * share_left));
  for (int index = 0; index < columns * rows; ++index) {
    if (state.blocks[index] == 0) continue;
    const Point cell = cell_of(index);
    // A new level's blocks light up in a wave from the top left.
    const int wait =
        arrival_ticks_ == 0 ? -flash_ticks : arrival_ticks_ - total_arrival_ticks + cell.x + cell.y;
    if (wait > 0) continue;
    BlockLook look = look_of(state, index);
    look.is_flashing = options.flashing && (flash_ends_[index] > time_ || wait > -flash_ticks);
    const Point corner = origin + cell * block_side - Point{0, above};
    draw_block(canvas, corner, state.blocks[index], look);
    if (cell.y >= rows - 1 - danger_rows)
      draw_warning(canvas, corner, cell.y, options.flashing ? time_ : 0, options.high_contrast);
    // A ring closes on the last block, as it is about to fall.
    if (state.slow_ticks > 0)
      draw_ring(canvas, corner + Point{block_side, block_side} / 2,
                std::max(12, 44 - 3 * state.slow_ticks), 1, ink::white);
  }
}

void FieldView::draw_recalled(Canvas& canvas, Point origin, float progress) const {
  if (recall_ticks_ == 0) return;
  const float left = ticks_left_at(recall_ticks_, progress);
  for (const auto& [from, to, number] : recalled_) {
    const Point end = origin + to;
    const Point way = from - to;
    const auto along = [end, way](float ticks_left) {
      const float share = ticks_left / total_recall_ticks;
      return end + Point{scaled(way.x, share), scaled(way.y, share)};
    };
    draw_line(canvas, along(left), along(left - 1), colors_of_ball(number)[2]);
  }
}

// The blocks are drawn over all effects, so that their numbers can always be read.
void FieldView::draw(Canvas& canvas, Point origin, const State& state, EffectOptions options,
                     float progress) const {
  const Canvas::Clip clip(canvas, Rect::at(origin, field_size));
  if (pace_ != Pace::usual) progress = (progress + (pace_ == Pace::second_half ? 1.0F : 0.0F)) / 2;
  ripples_.draw(canvas, origin, progress);
  particles_.draw(canvas, origin, progress);
  draw_recalled(canvas, origin, progress);
  draw_balls(canvas, origin, shot_between(previous_, state, progress));
  draw_blocks(canvas, origin, state, options, progress);
}

}  // namespace quartet::bricks
