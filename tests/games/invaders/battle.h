#pragma once

#include <algorithm>

#include "games/invaders/rules/rules.h"
#include "support/checks.h"

namespace quartet::invaders {

using What = Event::What;

/// A game for testing a rule.
struct Battle {
  explicit Battle(int level = 1, int players = 1, std::uint32_t seed = 1)
      : state(Rules::start(standard_setup(seed, players, level))) {}

  Battle& play(int ticks, Input input = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
      if (unhurt) state.lives = starting_lives;
      Rules::step(state, input, events);
    }
    return *this;
  }

  /// Plays until the next `what` event, or until the game ends.
  Battle& until(What what, Input input = {}) {
    for (const auto before = count(what);
         count(what) == before && state.outcome == Outcome::playing;)
      play(1, input);
    return *this;
  }

  /// Plays a tick in which a bullet arrives at `at`.
  Battle& shoot(Point at, int player = 0) {
    state.bullets.push_back({at + Point{0, from_px(7)}, player});
    return play(1);
  }

  std::ptrdiff_t count(What what) const { return std::ranges::count(events, what, &Event::what); }
  Fighter& fighter(int player = 0) { return state.fighters[player]; }

  State state;
  Events events;
  bool unhurt = false;  ///< Hits cost no life.
};

inline constexpr int boss_level = level_count + 1;
inline constexpr Input firing{{.fire = true}};

}  // namespace quartet::invaders
