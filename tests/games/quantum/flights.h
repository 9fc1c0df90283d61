#pragma once

#include <algorithm>

#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"

namespace quartet::quantum {

// Flights for the tests, and for bench/quantum_flights.cpp.

inline State start_under(int rules, Setup setup) {
  setup.rules = rules;
  Rules::tune(setup);
  return Rules::start(setup);
}

/// Flies through a sector or a trial at top speed, under the real rules but without jumps or a
/// chaser. On each tick the ship turns towards the corridor. Returns false if it crashes or is held
/// up.
inline bool finds_route(State state) {
  const int sector = state.sector();
  const World& world = world_of(state);
  state.ship.speed = top_speed;
  Events events;
  while (state.sector() == sector && state.outcome == Outcome::playing) {
    const std::int64_t chunk = chunk_at(state.ship.x);
    const int lookahead = std::max(30, ground_speed(world, state) / 30);  // px
    const Route route =
        state.tuning.has_jungle ? state.course().route_at(chunk) : Route(state.seed, chunk);
    const int y = route.y_at(to_px(state.ship.in_chunk(chunk).x) + lookahead);
    state.ticks_to_jump = jump_period_ticks;
    state.chaser_x = 0;
    step_in(world, state,
            {.pointing = true, .course = angle_of({from_px(lookahead), from_px(y) - state.ship.y})},
            events);
    if (state.safe_ticks > 0 || state.tick > 60 * ticks_per_second) return false;
  }
  return true;
}

/// How far, in px, a ship gets at top speed if it stays at height `y` and never jumps. It uses any
/// bonus lives that it collects. A barrier, or the tenth minute, ends the flight.
inline std::int64_t straight_flight(State state, int y) {
  state.ship = {0, std::max(y, highest_y_in(state)), 0, top_speed};
  state.awaits_pilot = false;
  Events events;
  while (state.outcome == Outcome::playing && state.tick < 600 * ticks_per_second) {
    state.ticks_to_jump = jump_period_ticks;
    Rules::step(state, {}, events);
  }
  return Rules::status(state).score;
}

}  // namespace quartet::quantum
