#include "games/bricks/rules/rules.h"

#include <algorithm>
#include <utility>

#include "core/range_check.h"
#include "games/bricks/rules/flight.h"
#include "games/bricks/rules/layouts.h"

namespace quartet::bricks {
namespace {

// The largest ball must fit between the cannon and a wall.
constexpr int least_cannon_x = radius_for(1) * units_per_px;
constexpr int most_cannon_x = field_size.width * units_per_px - least_cannon_x;

void clear_level(State& state, Events& events) {
  events.push_back({Event::What::cleared});
  if (state.level == 0 || state.level == last_level) {
    state.outcome = Outcome::won;
    return;
  }
  state.blocks = make_layout(state.seed, ++state.level);
  state.balls = first_balls;
}

void lower_blocks(State& state, Events& events) {
  state.blocks.insert(state.blocks.begin(), columns, 0);
  state.blocks.resize(columns * rows);
  events.push_back({Event::What::lowered});
  if (lowest_row(state.blocks) < rows - 1) return;
  state.outcome = Outcome::lost;
  events.push_back({Event::What::lost});
}

void end_shot(State& state, Events& events) {
  const Shot shot = std::exchange(state.shot, {});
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

void fly_shot(State& state, Events& events) {
  constexpr int empty_field_speedup = 3;  // A cleared field has nothing left to watch.
  Shot& shot = state.shot;
  const int hits_before = shot.hits;
  const int speed =
      speed_at(shot.age_ticks++) * (lowest_row(state.blocks) < 0 ? empty_field_speedup : 1);
  for (int left = std::min(speed, top_speed); left > 0 && !shot.spent(); --left)
    sub_step(shot, state.blocks, &events);
  state.score += shot.hits - hits_before;
  if (shot.spent()) end_shot(state, events);
}

void check_blocks(RangeCheck& check, const Blocks& blocks) {
  check("the number of cells", blocks.size(), columns * rows, columns * rows);
  for (const int number : blocks) check("a block's number", number, 0, toughest_block);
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
  const int age = std::min(age_ticks, 1000);
  return std::min(top_speed, first_speed + age * age / 9000);
}

State Rules::start(const Setup& setup) {
  return {.seed = setup.seed,
          .level = setup.level,
          .blocks = setup.level == 0 ? setup.layout : make_layout(setup.seed, setup.level)};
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
  return {state.tick, state.outcome, state.level, state.score};
}

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the level", setup.level, 0, last_level);
  if (setup.level == 0) check_blocks(check, setup.layout);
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
  check_blocks(check, state.blocks);
  check_shot(check, state.shot);
  return check.result();
}

}  // namespace quartet::bricks
