#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

constexpr int points_for(Species species) { return 10 * (static_cast<int>(species) + 1); }
inline constexpr int bonus_ship_points = 500;
/// Shooting a penalty drop scores more than any alien, to tempt the player.
inline constexpr int penalty_points = 200;
inline constexpr int boss_hit_points = 10;
inline constexpr int boss_part_points = 500;
inline constexpr int boss_points = 5000;

/// The second four in a row is worth twice this, and so on up to `most_fours` times.
inline constexpr int four_of_a_kind_points = 500;
inline constexpr int most_fours = 4;
inline constexpr int column_points = 50;  ///< For each alien of a cleared column.
inline constexpr int shortest_column = 3;
inline constexpr int diver_points = 150;

inline constexpr int top_multiplier = 8;
inline constexpr int links_per_step = 80;  ///< The links that raise the multiplier by one.
inline constexpr int most_links = (top_multiplier - 1) * links_per_step;

constexpr int multiplier_of(const Chain& chain) { return 1 + chain.links / links_per_step; }
/// The longest pause that a chain survives. The higher the multiplier, the shorter it is.
inline int pause_ticks_of(const Fighter& fighter) {
  return 165 - 12 * multiplier_of(fighter.chain) + 30 * fighter.rank(Upgrade::fuse);
}
/// What a fighter has at the start of a level, and after a chain has broken.
inline Chain new_chain(const Fighter& fighter) {
  return {.links = links_per_step * fighter.rank(Upgrade::head_start)};
}

/// Scores an alien that has just been removed, and any bonus that its death completes.
void score_alien(State& state, int player, const Alien& alien, Events& events);
/// Scores another thing that was destroyed, and reports `event`, which has its plain points.
void score_target(State& state, Event event, Events& events);
/// Scores a hit that destroys nothing. Its points are not multiplied, but it keeps the chain going.
void score_hit(State& state, Event event, Events& events);

void break_chain(State& state, int player, Events& events);

/// Runs the chains' clocks for a tick, and gives out the extra lives that the score has earned.
void keep_score(State& state, Events& events);

/// The total score at which the next extra life comes.
std::int64_t next_life_score(const State& state);

}  // namespace quartet::invaders
