#pragma once

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

// What risk pays: fuel, and a burst of speed.

/// How high a burst can get, in px/s, at each setting of the uncertainty. A steadier speed holds
/// more, which is what a large cloud is worth its risk for.
inline constexpr std::array<int, position_spreads.size()> burst_limits{60, 90, 115, 140, 160};
inline constexpr int most_burst = burst_limits.back();
inline constexpr int crash_burst = -120;  // px/s
/// An obstacle this near to the side of the ship's centre is grazed, in px.
inline constexpr int graze_reach = 19;
/// The ship takes a mote whose centre is this near to its own, in px.
inline constexpr int mote_reach = 15;

struct Reward {
  int burst = 0;
  int fuel = 0;
};
/// For a clean landing, at each setting of the uncertainty.
inline constexpr std::array<Reward, position_spreads.size()> landing_rewards{
    {{}, {}, {35, 15}, {80, 30}, {most_burst, 60}}};

/// Rewards a graze or a threaded slit, if the ship is making one.
void reward_closeness(const World& world, State& state, Events& events);
void reward_landing(State& state, bool has_tunnelled, Events& events);
void collect_motes(const Chunk& chunk, std::int64_t index, State& state, Events& events);
/// Whether that mote is still there.
bool has_mote(const State& state, std::int64_t chunk_index, int mote);

/// Lets the burst wear off for a tick.
void fade_burst(State& state);

}  // namespace quartet::quantum
