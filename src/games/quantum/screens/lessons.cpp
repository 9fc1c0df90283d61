#include "games/quantum/screens/lessons.h"

#include "games/quantum/rules/growth.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/undergrowth.h"
#include "gfx/shapes.h"
#include "run/simulation_of.h"

namespace quartet::quantum {
namespace {

constexpr int lane_y = jungle_middle;
constexpr int bonus_chunk = 11;
constexpr int ticks_to_first_jump = 250;

// Two rows of crystals. A small cloud fits between them, and the starting cloud just touches them.
// The rows have a gap where the jump happens, except in the lesson on the small cloud.
void add_hedges(Chunk& chunk, const Lesson& lesson, std::int64_t index) {
  constexpr int root_distance = 130;
  for (int post = 0; post < 10; ++post) {
    const bool at_jump =
        (index == bonus_chunk + 1 && post < 8) || (index == bonus_chunk && post > 7);
    const bool is_short = lesson.topic == Lesson::Topic::controls ||
                          lesson.bonus_kind == BonusKind::fuel ||
                          (at_jump && lesson.bonus_kind != BonusKind::sharp_position);
    for (const int side : {-1, 1}) {
      const int length = (is_short ? 62 : 84) - (post * 7 + side + 1) % 4 * 8;
      chunk.obstacles.push_back(
          {.shape = spire({20 + 40 * post + 9 * side, lane_y + side * root_distance},
                          inwards_from(side) + (post % 3 - 1) * 9 * degree, length, 26),
           .is_trim = post % 3 == 1});
    }
  }
}

// A boulder that the lane skims, and then a slit, with motes all the way.
void add_dares(Chunk& chunk) {
  constexpr int boulder = 30;
  constexpr int post = 9;
  chunk.obstacles.push_back(
      {Shape::circle(from_px({40, lane_y + boulder + graze_line}), from_px(boulder))});
  for (const int side : {-1, 1}) {
    chunk.obstacles.push_back(
        {Shape::circle(from_px({280, lane_y + side * (narrow_slit / 2 + post)}), from_px(post))});
    for (const int middle : {40, 280}) {
      for (const int along : {1, 3})
        chunk.motes.push_back(from_px({middle + side * along * mote_pitch / 2, lane_y}));
    }
  }
}

}  // namespace

State start_of_lesson(std::uint32_t showing) {
  State state = Rules::start(with_version<Rules>({showing}));
  state.ship.x = start_of(bonus_chunk) - from_px(230);
  state.ticks_to_jump = ticks_to_first_jump;
  state.awaits_pilot = false;
  state.fuel = full_tank - fuel_per_bonus;  // Enough for a boost that shows.
  return state;
}

Chunk chunk_of_lesson(const Lesson& lesson, std::int64_t index) {
  Chunk chunk;
  add_hedges(chunk, lesson, index);
  if (index == bonus_chunk && lesson.bonus_kind)
    chunk.bonus = {*lesson.bonus_kind, from_px({0, lane_y})};
  if (index == bonus_chunk && lesson.topic == Lesson::Topic::daring) add_dares(chunk);
  if (index == bonus_chunk + 1 && lesson.topic == Lesson::Topic::slow_zone)
    chunk.barrier = {44, 0, 60, field_height};
  return chunk;
}

Input input_of_lesson(const Lesson& lesson, const State& state) {
  const bool shows_boost =
      lesson.bonus_kind == BonusKind::fuel && state.tick > 80 && state.tick < 190;
  const int y = lane_y + (lesson.topic == Lesson::Topic::controls ? sway(state.tick, 125, 26) : 0);
  return {.faster = shows_boost,
          .pointing = true,
          .course = angle_of({from_px(40), from_px(y) - state.ship.y})};
}

}  // namespace quartet::quantum
