#include <algorithm>

#include "core/range_check.h"
#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/rules/trials.h"

namespace quartet::quantum {
namespace {

void check_daring(const Daring& daring, RangeCheck& check) {
  for (const std::int64_t count : {daring.grazes, daring.threads, daring.landings, daring.motes})
    check("a count of daring", count, 0, max_score);
  for (const std::int64_t x : {daring.graze_x, daring.thread_x})
    check("the place of the next reward", x, 0, 2 * max_score);
}

void check_tuning(const Tuning& tuning, RangeCheck& check) {
  check("the price of a boost", tuning.boost_price, 0, full_tank);
  check("the pitch of fuel", tuning.trial_fuel_pitch, 2, trial_chunks);
  check("the share of lives", tuning.life_percent, 0, 100);
  check("the limit of lives", tuning.life_limit, starting_lives, most_lives);
  check.require("the runway", !tuning.has_runway || tuning.has_jungle);
}

}  // namespace

int last_level_of(Mode mode) {
  if (mode == Mode::trial) return static_cast<int>(trials.size());
  return mode == Mode::campaign ? sector_count : last_endless_start;
}

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the sector", setup.sector, 1, last_level_of(setup.mode));
  check_tuning(setup.tuning, check);
  check.require("the mode", setup.mode != Mode::trial || setup.tuning.has_jungle);
  return check.result();
}

Result<> Rules::check(const State& state) {
  RangeCheck check;
  check("the tick", state.tick, 0, max_run_ticks);
  check("the ship's x", state.ship.x, 0, max_score);
  check("the farthest x", state.farthest_x, 0, max_score);
  check("the ship's y", state.ship.y, highest_y_in(state), lowest_y);
  check("the heading", state.ship.heading, 0, full_turn - 1);
  check("the speed", state.ship.speed, least_speed, top_speed);
  check("the lives", state.lives, state.outcome == Outcome::lost ? 0 : 1, state.tuning.life_limit);
  check("the fuel", state.fuel, 0, full_tank);
  check("the uncertainty", state.uncertainty, 0, std::ssize(position_spreads) - 1);
  check("the time to the jump", state.ticks_to_jump, 1, jump_period_ticks);
  check("the slow motion", state.slow_ticks, 0, slow_motion_ticks);
  check("the safety", state.safe_ticks, 0, safety_ticks);
  check("the clock", state.clock, 0, clock_period - 1);
  check("the burst", state.ship.burst, crash_burst, most_burst);
  check("the wait at a barrier", state.ship.held_ticks, 0, jump_period_ticks);
  check("the chaser's x", state.chaser_x, 0, max_score);
  const bool is_trial = state.mode == Mode::trial;
  check("the trial", state.trial, is_trial ? 1 : 0, is_trial ? last_level_of(Mode::trial) : 0);
  check("the splits", std::ssize(state.splits), 0, split_count);
  for (const Ticks split : state.splits) check("a split", split, 0, state.tick);
  check.require("the wait for a pilot",
                !state.awaits_pilot || state.ship.x < start_of(runway_chunks));
  check_tuning(state.tuning, check);
  check_daring(state.daring, check);
  check.require("the order of the taken bonuses",
                std::ranges::is_sorted(state.taken.pages, {}, &TakenBonuses::Page::number));
  return check.result();
}

}  // namespace quartet::quantum
