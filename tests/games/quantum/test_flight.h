#pragma once

#include <algorithm>

#include "games/quantum/flights.h"

namespace quartet::quantum {

inline const Chunk& empty_world(std::int64_t /*index*/) {
  static const Chunk empty;
  return empty;
}

/// A ship in a test world. The world is empty except for `chunk`, which is its first chunk.
struct Flight {
  static Flight under(int rules) { return {start_under(rules, {})}; }

  Flight& play(int ticks, Input input = {}) {
    const World world = [this](std::int64_t index) -> const Chunk& {
      return index == 0 ? chunk : empty_world(index);
    };
    for (int tick = 0; tick < ticks; ++tick) step_in(world, state, input, events);
    return *this;
  }
  Flight& meet(BonusKind bonus_kind) {
    state.taken = {};
    state.ship.x = 0;
    chunk.bonus = {bonus_kind, {0, state.ship.y}};
    return play(1);
  }
  std::ptrdiff_t count(Event::What what) const {
    return std::ranges::count(events, what, &Event::what);
  }

  State state = Rules::start({});
  Chunk chunk;
  Events events;
};

}  // namespace quartet::quantum
