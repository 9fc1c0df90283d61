#pragma once

#include <algorithm>

#include "games/invaders/rules/rules.h"
#include "run/rules.h"
#include "support/checks.h"

namespace quartet::invaders {

using What = Event::What;

/// A game for testing a rule.
struct Battle {
  explicit Battle(const Setup& setup) : state(Rules::start(setup)) {}
  /// Under rules 1.
  explicit Battle(int level = 1, int players = 1, std::uint32_t seed = 1)
      : Battle(standard_setup(seed, players, level)) {}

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

  /// Lets the swarm fly in. From then on it holds its fire, and hits cost no life.
  Battle& settle() {
    constexpr int long_ticks = 900;
    unhurt = true;
    do {
      state.swarm.ticks_to_fire = state.swarm.ticks_to_tactic = long_ticks;
    } while (!std::ranges::all_of(play(1).state.aliens, &Alien::in_formation));
    return *this;
  }

  /// Plays a tick in which a bullet arrives at `at`.
  Battle& shoot(Point at, int player = 0) {
    state.bullets.push_back({at + Point{0, state.tuning.bullet_speed}, player});
    return play(1);
  }

  /// Ends the level, and plays until its upgrades can be picked.
  Battle& reach_cards() {
    while (state.pick_ticks < ticks_per_second) {
      state.aliens.clear();
      play(1);
    }
    return *this;
  }

  std::ptrdiff_t count(What what) const { return std::ranges::count(events, what, &Event::what); }
  Fighter& fighter(int player = 0) { return state.fighters[player]; }

  State state;
  Events events;
  bool unhurt = false;  ///< Hits cost no life.
};

/// A game under rules 2.
inline Battle second_rules(int level = 1, int players = 1, std::uint32_t seed = 1,
                           Mode mode = Mode::normal) {
  return Battle(with_version<Rules>(standard_setup(seed, players, level, mode), 2));
}

/// A game under rules 3.
inline Battle third_rules(int level = 1, int players = 1, std::uint32_t seed = 1,
                          Mode mode = Mode::normal) {
  return Battle(with_version<Rules>(standard_setup(seed, players, level, mode), 3));
}

inline constexpr int boss_level = level_count + 1;
inline constexpr Input firing{{.fire = true}};

}  // namespace quartet::invaders
