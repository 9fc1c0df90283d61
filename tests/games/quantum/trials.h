#pragma once

#include <map>
#include <memory>

#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"

namespace quartet::quantum {

// Flights for the tests, and for bench/quantum_trials.cpp.

/// Wraps `world` in a cache, so that each chunk is generated only once.
inline World remembered(const World& world) {
  return [world, chunks = std::make_shared<std::map<std::int64_t, Chunk>>()](std::int64_t index) {
    if (!chunks->contains(index)) chunks->emplace(index, world(index));
    return chunks->at(index);
  };
}

/// Flies through a sector at top speed, under the real rules but without jumps. On each tick the
/// ship turns towards the corridor. Returns false if it crashes.
inline bool finds_route(std::uint32_t seed, int sector) {
  constexpr int lookahead = 30;  // px
  State state = Rules::start({seed, Mode::endless, sector});
  const World world = remembered(world_of(state));
  state.ship.speed = top_speed;
  Events events;
  while (state.sector() == sector) {
    const std::int64_t chunk = chunk_at(state.ship.x);
    const int y = Route(seed, chunk).y_at(to_px(state.ship.in_chunk(chunk).x) + lookahead);
    state.ticks_to_jump = jump_period_ticks;
    step_in(world, state,
            {.pointing = true, .course = angle_of({from_px(lookahead), from_px(y) - state.ship.y})},
            events);
    if (state.safe_ticks > 0) return false;
  }
  return true;
}

/// How far, in px, a ship gets if it stays at height `y` and never jumps. It uses any bonus lives
/// that it collects.
inline std::int64_t straight_flight(std::uint32_t seed, int y, int speed) {
  State state = Rules::start({seed});
  const World world = remembered(world_of(state));
  state.ship = {0, y, 0, speed};
  Events events;
  while (state.outcome == Outcome::playing) {
    state.ticks_to_jump = jump_period_ticks;
    step_in(world, state, {}, events);
  }
  return Rules::status(state).score;
}

}  // namespace quartet::quantum
