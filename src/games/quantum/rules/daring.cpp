#include "games/quantum/rules/daring.h"

#include <algorithm>

namespace quartet::quantum {
namespace {

constexpr Reward graze_reward{14, 6};
constexpr Reward thread_reward{50, 20};
constexpr Reward mote_reward{4, 2};
constexpr int graze_pitch = from_px(56);
constexpr int thread_pitch = from_px(110);
// A slit is threaded if one side is grazed while the other is this near, in px.
constexpr int thread_reach = 29;

void pay(State& state, Reward reward) {
  int& burst = state.ship.burst;
  burst += std::clamp(burst_limits[state.uncertainty] - burst, 0, reward.burst);
  state.fuel = std::min(full_tank, state.fuel + reward.fuel);
}

// From the ship's centre, straight out to its left (`side` -1) or right. Unlike a circle round the
// ship, it does not feel an obstacle that the ship is about to hit head on.
Point whisker_tip(const Ship& ship, int side, int reach) {
  return towards(ship.heading + side * 90 * degree, from_px(reach));
}

bool whisker_touches(const World& world, const State& state, int side, int reach) {
  constexpr int thickness = 8;  // px. About a tick's flight at the highest speed.
  const Ship& ship = state.ship;
  const std::int64_t near = from_px(chunk_overhang + reach);
  for (auto index = chunk_at(ship.x - near); index <= chunk_at(ship.x + near); ++index) {
    const Shape whisker =
        Shape::rectangle(ship.in_chunk(index) + whisker_tip(ship, side, reach) / 2,
                         Size{thickness, reach} * subpixels, ship.heading);
    if (obstacle_touching(world(index), whisker, state.clock) != nullptr) return true;
  }
  return false;
}

std::int64_t first_chunk_with_motes(const State& state) { return chunk_at(state.farthest_x) - 1; }

}  // namespace

void reward_closeness(const World& world, State& state, Events& events) {
  Daring& daring = state.daring;
  const std::int64_t x = state.ship.x;
  if (state.safe_ticks > 0 || (x < daring.graze_x && x < daring.thread_x)) return;
  for (const int side : {-1, 1}) {
    if (!whisker_touches(world, state, side, graze_reach)) continue;
    if (x >= daring.thread_x && whisker_touches(world, state, -side, thread_reach)) {
      ++daring.threads;
      daring.thread_x = x + thread_pitch;
      pay(state, thread_reward);
      events.push_back({Event::What::threaded});
    }
    if (x < daring.graze_x) continue;
    ++daring.grazes;
    daring.graze_x = x + graze_pitch;
    pay(state, graze_reward);
    events.push_back({Event::What::grazed, whisker_tip(state.ship, side, graze_reach * 2 / 3)});
  }
}

void reward_landing(State& state, bool has_tunnelled, Events& events) {
  const Reward reward = has_tunnelled ? landing_rewards.back() : landing_rewards[state.uncertainty];
  constexpr int longest_wait_ticks = ticks_per_second / 2;  // Only good timing pays at a barrier.
  if (state.safe_ticks > 0 || reward.burst == 0 || state.ship.held_ticks > longest_wait_ticks)
    return;
  ++state.daring.landings;
  pay(state, reward);
  events.push_back({has_tunnelled ? Event::What::tunnelled : Event::What::landed_cleanly});
}

bool has_mote(const State& state, std::int64_t chunk_index, int mote) {
  return chunk_index >= first_chunk_with_motes(state) &&
         std::ranges::count(state.daring.taken_motes, chunk_index * most_motes + mote) == 0;
}

void collect_motes(const Chunk& chunk, std::int64_t index, State& state, Events& events) {
  std::vector<std::int64_t>& taken = state.daring.taken_motes;
  for (int mote = 0; mote < std::ssize(chunk.motes); ++mote) {
    const Point offset = chunk.motes[mote] - state.ship.in_chunk(index);
    if (!within(offset, {}, from_px(mote_reach)) || !has_mote(state, index, mote)) continue;
    std::erase_if(
        taken, [&](std::int64_t old) { return old < first_chunk_with_motes(state) * most_motes; });
    taken.push_back(index * most_motes + mote);
    ++state.daring.motes;
    pay(state, mote_reward);
    events.push_back({Event::What::took_mote, offset});
  }
}

// A large burst fades faster. None is lost during the slow motion after a jump.
void fade_burst(State& state) {
  int& burst = state.ship.burst;
  if (burst < 0) {
    burst = std::min(0, burst + 2);
  } else if (state.slow_ticks == 0 && (burst > most_burst / 2 || state.tick % 2 == 0)) {
    count_down(burst);
  }
}

}  // namespace quartet::quantum
