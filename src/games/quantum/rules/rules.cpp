#include "games/quantum/rules/rules.h"

#include <array>
#include <tuple>

#include "core/range_check.h"
#include "games/quantum/rules/ship.h"

namespace quartet::quantum {
namespace {

// Slow motion: after a jump the world runs at quarter speed, and then speeds up again. The ship's
// turn rate is not slowed.
int clock_steps_of(const State& state) {
  constexpr int ticks_per_speedup = 6;
  return std::max(
      1, clock_steps_per_tick - (state.slow_ticks + ticks_per_speedup - 1) / ticks_per_speedup);
}

void take(State& state, BonusKind bonus_kind) {
  constexpr int most_uncertain = position_spreads.size() - 1;
  switch (bonus_kind) {
    case BonusKind::sharp_position: state.uncertainty = std::max(0, state.uncertainty - 1); break;
    case BonusKind::sharp_speed:
      state.uncertainty = std::min(most_uncertain, state.uncertainty + 1);
      break;
    case BonusKind::life: state.lives = std::min(most_lives, state.lives + 1); break;
    case BonusKind::fuel: state.fuel = std::min(full_tank, state.fuel + fuel_per_bonus); break;
  }
}

void collide_with_chunk(const Chunk& chunk, std::int64_t index, State& state, Events& events) {
  const Point at = state.ship.in_chunk(index);
  if (chunk.bonus && within(at, chunk.bonus->at, from_px(bonus_radius + ship_reach - 2)) &&
      !state.taken.contains(index)) {
    state.taken.add(index);
    take(state, chunk.bonus->bonus_kind);
    events.push_back({.what = Event::What::took_bonus, .bonus_kind = chunk.bonus->bonus_kind});
  }
  if (state.safe_ticks > 0 || !collides(chunk, at, state.ship.heading, state.clock)) return;
  state.safe_ticks = safety_ticks;
  --state.lives;
  events.push_back({Event::What::crashed});
}

// Generating a chunk takes many times as long as the rest of a tick, and successive ticks need the
// same few chunks. The cache changes no result.
const Chunk& cached_chunk(std::uint32_t seed, Mode mode, std::int64_t index) {
  using Address = std::tuple<std::uint32_t, Mode, std::int64_t>;
  thread_local std::array<std::pair<std::optional<Address>, Chunk>, 16> recent;
  auto& [address, chunk] = recent[static_cast<std::size_t>(index) % recent.size()];
  if (address != Address{seed, mode, index}) chunk = make_chunk(seed, mode, index);
  address = Address{seed, mode, index};
  return chunk;
}

void update_progress(State& state, Events& events) {
  const int sector = state.sector();
  state.farthest_x = std::max(state.farthest_x, state.ship.x);
  if (state.sector() != sector) events.push_back({Event::What::entered_sector});
  if (state.lives == 0) {
    state.outcome = Outcome::lost;
  } else if (state.mode == Mode::campaign && state.ship.x >= from_px(finish_x)) {
    state.farthest_x = from_px(finish_x);
    state.outcome = Outcome::won;
    events.push_back({Event::What::finished});
  }
}

}  // namespace

bool collides(const Chunk& chunk, Point at, Angle heading, int clock) {
  return std::ranges::any_of(chunk.obstacles, [&](const Obstacle& obstacle) {
    if (!within(at, obstacle.shape.centre, obstacle.reach() + from_px(ship_reach)) ||
        !obstacle.exists_at(clock))
      return false;
    const Shape shape = obstacle.shape_at(clock);
    return std::ranges::any_of(hull_of(at, heading),
                               [&](const Shape& wing) { return touch(wing, shape); });
  });
}

World world_of(const State& state) {
  return [seed = state.seed, mode = state.mode](std::int64_t index) {
    return cached_chunk(seed, mode, index);
  };
}

void step_in(const World& world, State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  ++state.tick;
  steer(state, input, events);
  fly(state.ship, clock_steps_of(state));
  state.clock = (state.clock + clock_steps_of(state)) % clock_period;
  count_down(state.slow_ticks);
  count_down(state.safe_ticks);

  if (--state.ticks_to_jump == 0) {
    state.ticks_to_jump = jump_period_ticks;
    state.slow_ticks = slow_motion_ticks;
    jump(state, events);
  }
  constexpr int near = from_px(chunk_overhang + ship_reach);
  for (auto index = chunk_at(state.ship.x - near); index <= chunk_at(state.ship.x + near);
       ++index) {
    collide_with_chunk(world(index), index, state, events);
  }
  update_progress(state, events);
}

State Rules::start(const Setup& setup) {
  const std::int64_t x = start_of(std::int64_t{setup.sector - 1} * chunks_per_sector);
  return {.seed = setup.seed,
          .mode = setup.mode,
          .random = Random(setup.seed),
          .ship = {x, from_px(field_height / 2)},
          .farthest_x = x};
}

void Rules::step(State& state, Input input, Events& events) {
  step_in(world_of(state), state, input, events);
}

Status Rules::status(const State& state) {
  return {state.tick, state.outcome, state.sector(), state.farthest_x / subpixels};
}

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the sector", setup.sector, 1,
        setup.mode == Mode::campaign ? sector_count : last_endless_start);
  return check.result();
}

Result<> Rules::check(const State& state) {
  RangeCheck check;
  check("the tick", state.tick, 0, max_run_ticks);
  check("the ship's x", state.ship.x, 0, max_score);
  check("the farthest x", state.farthest_x, 0, max_score);
  check("the ship's y", state.ship.y, highest_y, lowest_y);
  check("the heading", state.ship.heading, 0, full_turn - 1);
  check("the speed", state.ship.speed, least_speed, top_speed);
  check("the lives", state.lives, state.outcome == Outcome::lost ? 0 : 1, most_lives);
  check("the fuel", state.fuel, 0, full_tank);
  check("the uncertainty", state.uncertainty, 0, std::ssize(position_spreads) - 1);
  check("the time to the jump", state.ticks_to_jump, 1, jump_period_ticks);
  check("the slow motion", state.slow_ticks, 0, slow_motion_ticks);
  check("the safety", state.safe_ticks, 0, safety_ticks);
  check("the clock", state.clock, 0, clock_period - 1);
  check.require("the order of the taken bonuses",
                std::ranges::is_sorted(state.taken.pages, {}, &TakenBonuses::Page::number));
  return check.result();
}

}  // namespace quartet::quantum
