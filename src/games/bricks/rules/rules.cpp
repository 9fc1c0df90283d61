#include "games/bricks/rules/rules.h"

#include <algorithm>
#include <utility>

#include "core/range_check.h"
#include "games/bricks/rules/designs.h"
#include "games/bricks/rules/flight.h"
#include "games/bricks/rules/layouts.h"

namespace quartet::bricks {
namespace {

constexpr int oldest_age_ticks = 1000;  // A shot is at top speed long before.

// The largest ball must fit between the cannon and a wall.
constexpr int least_cannon_x = radius_for(1) * units_per_px;
constexpr int most_cannon_x = field_size.width * units_per_px - least_cannon_x;

constexpr int longest_slow_ticks = 50;

Blocks first_blocks(std::uint32_t seed, int level, Tuning tuning) {
  return tuning.has_pictures ? design_of(seed, level, tuning).blocks : make_layout(seed, level);
}

void clear_level(State& state, Events& events) {
  events.push_back({Event::What::cleared, {}, state.sunk_rows + 1});
  if (state.level == 0 || state.level == last_level) {
    state.outcome = Outcome::won;
    return;
  }
  state.blocks = first_blocks(state.seed, ++state.level, state.tuning);
  state.sunk_rows = 0;
  state.balls = first_balls;
}

void lower_blocks(State& state, Events& events) {
  state.blocks.insert(state.blocks.begin(), columns, 0);
  state.blocks.resize(columns * rows);
  if (state.tuning.has_pictures) ++state.sunk_rows;
  events.push_back({Event::What::lowered});
  if (lowest_row(state.blocks) < rows - 1) return;
  state.outcome = Outcome::lost;
  events.push_back({Event::What::lost});
}

void end_shot(State& state, Events& events) {
  const Shot shot = std::exchange(state.shot, {});
  state.slow_ticks = 0;
  if (shot.has_landing) state.cannon_x = std::clamp(shot.landing_x, least_cannon_x, most_cannon_x);
  state.balls = std::clamp(shot.hits, 1, most_balls);
  if (lowest_row(state.blocks) < 0) {
    clear_level(state, events);
  } else {
    lower_blocks(state, events);
  }
}

void recall(State& state, Events& events) {
  for (const Ball& ball : state.shot.balls)
    events.push_back({Event::What::recalled, ball.at / units_per_px, ball.number});
  end_shot(state, events);
}

// Whether the next few sub-steps break the last block.
bool is_about_to_clear(const State& state, int sub_steps) {
  // With more blocks left, a clearance is too unlikely to be worth simulating.
  constexpr int most_blocks = 3;
  if (columns * rows - std::ranges::count(state.blocks, 0) > most_blocks) return false;
  Shot shot = state.shot;
  Blocks blocks = state.blocks;
  for (; sub_steps > 0 && !shot.spent(); --sub_steps) sub_step(shot, blocks, nullptr);
  return lowest_row(blocks) < 0;
}

// The sub-steps of this tick. Slow motion begins just before the last hit, and goes on past it.
int advance_speed(State& state) {
  constexpr int empty_field_speedup = 3;  // A cleared field has nothing left to watch.
  constexpr int slow_lead = 12;           // sub-steps
  const int age = std::min(state.shot.age_ticks++, oldest_age_ticks);
  const int hurried_age = state.tuning.hurries ? age * state.tuning.hurry_percent / 100 : age;
  const int usual = std::min(
      top_speed, speed_at(hurried_age) * (lowest_row(state.blocks) < 0 ? empty_field_speedup : 1));
  if (!state.tuning.has_slow_finish) return usual;
  if (state.slow_ticks == longest_slow_ticks) return top_speed;
  if (state.slow_ticks == 0 && !is_about_to_clear(state, usual + slow_lead)) return usual;
  if (state.slow_ticks == 0 && !is_about_to_clear(state, slow_lead))
    return std::min(usual, slow_lead);
  return ++state.slow_ticks % 2;  // Slow motion is one sub-step every other tick.
}

void fly_shot(State& state, Events& events) {
  Shot& shot = state.shot;
  const int hits_before = shot.hits;
  for (int left = advance_speed(state); left > 0 && !shot.spent(); --left)
    sub_step(shot, state.blocks, &events);
  state.score += shot.hits - hits_before;
  if (shot.spent()) end_shot(state, events);
}

void check_blocks(RangeCheck& check, const Blocks& blocks) {
  check("the number of cells", blocks.size(), columns * rows, columns * rows);
  for (const int number : blocks) check("a block's number", number, 0, toughest_block);
}

void check_tuning(RangeCheck& check, const Tuning& tuning) {
  check("the lowest starting row", tuning.lowest_start_row, tallest_design, rows - 2);
  check("the hurry", tuning.hurry_percent, 100, 1000);
}

void check_shot(RangeCheck& check, const Shot& shot) {
  constexpr int longest = 1'000'000'000;
  const int radius = radius_for(shot.size) * units_per_px;
  const auto check_place = [&](Point at) {
    check("a ball's place", at.x, radius, field_size.width * units_per_px - radius);
    check("a ball's place", at.y, radius, field_size.height * units_per_px);
  };
  check("the shot's size", shot.size, 0, most_balls);
  check("the balls launched", shot.launched, std::ssize(shot.balls), shot.size);
  check("the shot's aim", shot.aim, least_aim, most_aim);
  for (const int count : {shot.sub_steps, shot.age_ticks, shot.hits})
    check("a count of the shot", count, 0, longest);
  if (shot.size > 0) check_place(shot.muzzle);
  for (const Ball& ball : shot.balls) {
    check_place(ball.at);
    check("a ball's speed", ball.velocity, sub_step_length);
    check("a ball's number", ball.number, 0, most_balls - 1);
    check.require("a ball's slope", ball.velocity.y / sine(least_aim, sub_step_length) != 0);
  }
}

}  // namespace

int lowest_row(const Blocks& blocks) {
  int index = static_cast<int>(blocks.size()) - 1;
  while (index >= 0 && blocks[index] == 0) --index;
  return index < 0 ? -1 : cell_of(index).y;
}

int speed_at(int age_ticks) {
  constexpr int first_speed = 3;
  constexpr int ticks_squared_per_step = 9000;
  const int age = std::min(age_ticks, oldest_age_ticks);
  return std::min(top_speed, first_speed + age * age / ticks_squared_per_step);
}

void Rules::tune(Setup& setup) {
  const bool since_2 = setup.rules >= 2;
  Tuning& tuning = setup.tuning;
  tuning = {.has_pictures = since_2, .has_slow_finish = since_2, .hurries = since_2};
  if (setup.rules < 3) return;
  tuning.teaches = true;
  tuning.has_par = true;
  tuning.lowest_start_row = 12;
  tuning.hurry_percent = 210;
}

State Rules::start(const Setup& setup) {
  return {.seed = setup.seed,
          .level = setup.level,
          .blocks =
              setup.level == 0 ? setup.layout : first_blocks(setup.seed, setup.level, setup.tuning),
          .tuning = setup.tuning};
}

void Rules::step(State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  ++state.tick;
  if (input.recall && !state.can_shoot()) recall(state, events);
  if (input.shoot && state.can_shoot()) {
    state.shot = aim_shot(state, input.aim);
    ++state.shots;
  }
  if (state.shot.size > 0) fly_shot(state, events);
}

Status Rules::status(const State& state) {
  return {state.tick, state.outcome, state.level, state.score,
          state.tuning.has_par ? state.shots : 0};
}

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the level", setup.level, 0, last_level);
  if (setup.level == 0) check_blocks(check, setup.layout);
  check_tuning(check, setup.tuning);
  return check.result();
}

Result<> Rules::check(const State& state) {
  RangeCheck check;
  check("the tick", state.tick, 0, max_run_ticks);
  check("the level", state.level, 0, last_level);
  check("the score", state.score, 0, max_score);
  check("the number of shots", state.shots, 0, max_run_ticks);
  check("the cannon's place", state.cannon_x, least_cannon_x, most_cannon_x);
  check("the number of balls", state.balls, 1, most_balls);
  check("the rows sunk", state.sunk_rows, 0, rows);
  check("the slow motion", state.slow_ticks, 0, longest_slow_ticks);
  check_blocks(check, state.blocks);
  check_shot(check, state.shot);
  check_tuning(check, state.tuning);
  return check.result();
}

}  // namespace quartet::bricks
