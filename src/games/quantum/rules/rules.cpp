#include "games/quantum/rules/rules.h"

#include <algorithm>

#include "games/quantum/rules/chase.h"
#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"

namespace quartet::quantum {
namespace {

// Slow motion: after a jump the world runs at quarter speed, and then speeds up again. The ship's
// turn rate is not slowed.
int clock_steps_of(const State& state) {
  constexpr int ticks_per_speedup = 6;
  return std::max(
      1, clock_steps_per_tick - (state.slow_ticks + ticks_per_speedup - 1) / ticks_per_speedup);
}

void take(State& state, BonusKind bonus_kind, Events& events) {
  if (bonus_kind == BonusKind::life && state.lives == state.tuning.life_limit &&
      state.tuning.trades_spare_lives)
    bonus_kind = BonusKind::fuel;
  events.push_back({.what = Event::What::took_bonus, .bonus_kind = bonus_kind});
  constexpr int most_uncertain = position_spreads.size() - 1;
  switch (bonus_kind) {
    case BonusKind::sharp_position: state.uncertainty = std::max(0, state.uncertainty - 1); break;
    case BonusKind::sharp_speed:
      state.uncertainty = std::min(most_uncertain, state.uncertainty + 1);
      break;
    case BonusKind::life: state.lives = std::min(state.tuning.life_limit, state.lives + 1); break;
    case BonusKind::fuel: state.fuel = std::min(full_tank, state.fuel + fuel_per_bonus); break;
  }
}

void crash(State& state, Crash cause, Events& events) {
  state.safe_ticks = safety_ticks;
  --state.lives;
  // A crash slows the ship, or flying blind while invulnerable would set the best times.
  if (state.tuning.rewards_daring) state.ship.burst = crash_burst;
  events.push_back({.what = Event::What::crashed, .crash = cause});
}

void collide_with_chunk(const Chunk& chunk, std::int64_t index, State& state, Events& events) {
  const Point at = state.ship.in_chunk(index);
  if (chunk.bonus && within(at, chunk.bonus->at, from_px(bonus_radius + ship_reach - 2)) &&
      !state.taken.contains(index)) {
    state.taken.add(index);
    take(state, chunk.bonus->bonus_kind, events);
  }
  collect_motes(chunk, index, state, events);
  if (state.safe_ticks > 0) return;
  if (const Obstacle* hit = obstacle_hit(chunk, at, state.ship.heading, state.clock)) {
    const bool has_just_jumped = state.slow_ticks == slow_motion_ticks;
    crash(state,
          {has_just_jumped ? Crash::How::jumped_into : Crash::How::flew_into, hit->obstacle_kind},
          events);
  }
}

void take_splits(State& state, Events& events) {
  const auto passed = chunk_at(state.farthest_x) * split_count / trial_chunks;
  if (state.mode != Mode::trial || std::ssize(state.splits) >= passed) return;
  state.splits.push_back(state.tick);
  if (passed < split_count) events.push_back({Event::What::passed_split});
}

void update_progress(State& state, Events& events) {
  const int sector = state.sector();
  state.farthest_x = std::max(state.farthest_x, state.ship.x);
  if (state.sector() != sector) events.push_back({Event::What::entered_sector});
  take_splits(state, events);
  if (state.lives == 0) {
    state.outcome = Outcome::lost;
  } else if (const std::int64_t end = state.course().end(); chunk_at(state.ship.x) >= end) {
    state.farthest_x = start_of(end);
    state.outcome = Outcome::won;
    events.push_back({Event::What::finished});
  }
}

State start_of_trial(const Setup& setup) {
  const Trial& trial = trial_of(setup.sector);
  const auto seed = static_cast<std::uint32_t>(setup.sector);
  return {.seed = seed,
          .mode = Mode::trial,
          .random = Random(seed),
          .ship = {0, from_px(jungle_middle), 0, trial.speed},
          .fuel = trial.fuel,
          .uncertainty = trial.uncertainty,
          .tuning = setup.tuning,
          .trial = setup.sector};
}

}  // namespace

const Obstacle* obstacle_hit(const Chunk& chunk, Point at, Angle heading, int clock) {
  for (const Shape& wing : hull_of(at, heading)) {
    if (const Obstacle* hit = obstacle_touching(chunk, wing, clock)) return hit;
  }
  return nullptr;
}

const World& world_of(const State& state) { return state.world_cache.world_for(state.course()); }

void step_in(const World& world, State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  ++state.tick;
  if (input != Input{}) state.awaits_pilot = false;
  const int clock_steps = clock_steps_of(state);
  steer(world, state, input, events);
  fly(world, state, clock_steps, events);
  state.clock = (state.clock + clock_steps) % clock_period;
  fade_burst(state);
  count_down(state.slow_ticks);
  count_down(state.safe_ticks);

  const bool jumps = --state.ticks_to_jump == 0;
  bool has_tunnelled = false;
  if (jumps) {
    state.ticks_to_jump = jump_period_ticks;
    state.slow_ticks = slow_motion_ticks;
    has_tunnelled = jump(world, state, events);
  }
  constexpr int near = from_px(chunk_overhang + ship_reach);
  for (auto index = chunk_at(state.ship.x - near); index <= chunk_at(state.ship.x + near);
       ++index) {
    collide_with_chunk(world(index), index, state, events);
  }
  if (pursue(world, state, clock_steps, events)) crash(state, {Crash::How::caught}, events);
  if (state.tuning.rewards_daring) {
    if (jumps) reward_landing(state, has_tunnelled, events);
    if (jumps) state.ship.held_ticks = 0;
    reward_closeness(world, state, events);
  }
  update_progress(state, events);
}

void Rules::tune(Setup& setup) {
  const bool since_2 = setup.rules >= 2;
  setup.tuning = {.has_jungle = since_2, .rewards_daring = since_2};
  if (setup.rules < 3) return;
  Tuning& tuning = setup.tuning;
  tuning.has_runway = true;
  tuning.has_slow_zones = true;
  tuning.boost_price = 2;
  tuning.trial_fuel_pitch = 8;  // With more cans, boosts alone would win gold.
  // Lives come twice as often, for whoever needs them, but cannot be piled up.
  tuning.life_percent = 14;
  tuning.life_limit = starting_lives + 1;
  tuning.trades_spare_lives = true;
}

State Rules::start(const Setup& setup) {
  if (setup.mode == Mode::trial) return start_of_trial(setup);
  const std::int64_t x = start_of(std::int64_t{setup.sector - 1} * chunks_per_sector);
  return {.seed = setup.seed,
          .mode = setup.mode,
          .random = Random(setup.seed),
          .ship = {x, from_px(setup.tuning.has_jungle ? jungle_middle : field_height / 2)},
          .farthest_x = x,
          .tuning = setup.tuning,
          .awaits_pilot = setup.tuning.has_runway && setup.sector == 1};
}

void Rules::step(State& state, Input input, Events& events) {
  step_in(world_of(state), state, input, events);
}

Status Rules::status(const State& state) {
  return {state.tick, state.outcome, state.sector(), state.farthest_x / subpixels};
}

}  // namespace quartet::quantum
