#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/game.h"
#include "store/goal_progress.h"

namespace quartet {

/// Where the player stands with one goal.
struct Standing {
  const Goal* goal = nullptr;
  std::size_t index = 0;  ///< Among its game's goals.
  std::int64_t best = 0;

  bool is_cup() const { return index < cup_count; }
  bool is_earned() const { return best >= goal->target; }
  std::string task(const Translator& tr) const { return tr(goal->task, goal->target); }
  /// "3/8", or nothing for a goal that has no steps.
  std::string steps() const;
};

/// For each of `goals`, which start with the game's first, the better of what `progress` holds and
/// what the records prove.
std::vector<Standing> standings_of(Goals goals, const GoalProgress& progress, Storage& storage);
/// The standings of a game's cups.
std::vector<Standing> cup_standings(Storage& storage, const Game& game);

/// The goal to aim for after a run of `played`. Cups are earned in order, and the first comes
/// before any feat. After that it is the nearest goal.
std::optional<Standing> next_goal(const std::vector<Standing>& standings, const Simulation& played);

}  // namespace quartet
