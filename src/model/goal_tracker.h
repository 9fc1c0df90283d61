#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/game.h"
#include "store/goal_progress.h"

namespace quartet {

/// Measures runs against their game's goals, tick by tick.
class GoalTracker {
 public:
  GoalTracker(Storage& storage, const Game& game);

  /// Returns whether this tick has earned a goal.
  bool watch(const Simulation& simulation);
  /// Stores the marks that have been raised since they were last stored.
  Result<> store(Storage& storage);

 private:
  const Game& game_;
  std::vector<GoalProgress::Mark> marks_;  // One for each goal.
  bool has_risen_ = false;
};

/// Plays the replays that were stored before a game had goals, so that they earn what they prove.
class ReplayReview {
 public:
  ReplayReview(Storage& storage, const Game& game);

  /// Plays a tick, and stores what was found after the last. Returns false once that is done.
  bool work(Storage& storage);

 private:
  const Game& game_;
  GoalTracker tracker_;
  std::vector<std::string> files_;
  std::optional<ReplayCursor> cursor_;
};

/// If no run has been counted yet, counts those whose replays are stored.
void count_earlier_runs(GoalProgress& progress, Storage& storage, const Game& game);

}  // namespace quartet
