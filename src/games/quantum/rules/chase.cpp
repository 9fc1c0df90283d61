#include "games/quantum/rules/chase.h"

#include "games/quantum/rules/ship.h"

namespace quartet::quantum {
namespace {

// The chaser starts off the screen, and then never falls further behind than the screen's edge.
constexpr int starting_lag = from_px(330);
constexpr int longest_lag = from_px(150);
constexpr int catching_up_speed = 130;  // px/s, on top of the ship's own.

int own_chaser_speed(const State& state) {
  return 200 + 10 * state.course().heat_at(chunk_at(state.farthest_x));
}

}  // namespace

int chaser_speed(const State& state) { return own_chaser_speed(state) + tailwind_of(state); }

bool pursue(const World& world, State& state, int clock_steps, Events& events) {
  Ship& ship = state.ship;
  if (!world(chunk_at(state.farthest_x)).is_chased) {
    if (state.chaser_x > 0) events.push_back({Event::What::escaped});
    state.chaser_x = 0;
    return false;
  }
  if (state.chaser_x == 0) {
    state.chaser_x = std::max<std::int64_t>(1, ship.x - starting_lag);
    events.push_back({Event::What::chase_began});
  }
  // The chaser waits for a ship that has crashed, so that one mistake costs one life.
  if (state.safe_ticks > 0) return false;
  const bool lags = ship.x - state.chaser_x > longest_lag;
  const int speed =
      lags ? std::max(chaser_speed(state), ground_speed(world, state) + catching_up_speed)
           : chaser_speed(state);
  state.chaser_x += distance_in(clock_steps, speed);
  if (ship.x - from_px(ship_reach / 2) > state.chaser_x) return false;
  // The chaser throws the ship forward, as the ship may have no fuel to get away with.
  ship.speed = std::clamp(own_chaser_speed(state) + 30, ship.speed, top_speed);
  state.chaser_x = std::max<std::int64_t>(1, ship.x - longest_lag);
  return true;
}

}  // namespace quartet::quantum
