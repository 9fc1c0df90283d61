#pragma once

#include <functional>

#include "core/random.h"
#include "games/bricks/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::bricks {

// Beginners, and games played to their end, for the tests and for bench/bricks_levels.cpp.

inline Pilot<Rules> fixed_aimer(Angle aim) {
  return [aim](const State& /*state*/) { return Input::shoot_at(aim); };
}

/// Aims at the middle of any one of the lowest blocks.
inline Pilot<Rules> straight_aimer(std::uint32_t seed) {
  return [random = Random(seed)](const State& state) mutable {
    if (!state.can_shoot()) return Input{};
    Point cell{random.below(columns), lowest_row(state.blocks)};
    while (state.blocks[index_of(cell)] == 0) cell.x = random.below(columns);
    const Point middle = cell * block_side + Point{block_side, block_side} / 2;
    return Input::shoot_at(
        angle_of({middle.x - state.cannon_x / units_per_px, field_size.height - middle.y}));
  };
}

/// Under the newest rules.
inline State start_of_level(std::uint32_t seed, int level = 1) {
  return Rules::start(with_version<Rules>({seed, level}));
}

/// Plays until the game ends or `level` begins. `watch` is shown the state before every tick.
inline State play_to_level(int level, State state, const Pilot<Rules>& player,
                           const std::function<void(const State&)>& watch = {}) {
  for (Events events; state.level < level && state.outcome == Outcome::playing; events.clear()) {
    if (watch) watch(state);
    Rules::step(state, player(state).value_or(Input{}), events);
  }
  return state;
}

}  // namespace quartet::bricks
