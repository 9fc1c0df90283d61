#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/storage.h"
#include "run/replay.h"
#include "store/merger.h"

namespace quartet {

/// How near the player has come to each of a game's goals, and a few lifetime figures. It only ever
/// grows.
struct GoalProgress {
  struct Mark {
    std::string goal;  ///< The goal's id. Marks of goals that this build lacks are kept.
    std::int64_t best = 0;
    bool announced = false;  ///< Whether an end screen has said that it is earned.

    bool operator==(const Mark&) const = default;
    static void fields(auto& self, auto&& field) {
      field("goal", self.goal);
      field("best", self.best);
      field("announced", self.announced);
    }
  };

  std::vector<Mark> marks;
  /// Whether the replays from before this file have been played through for their marks.
  bool reviewed = false;

  std::int64_t runs = 0;
  std::int64_t seconds = 0;
  std::int64_t points = 0;           ///< The total score of the ranked runs.
  std::vector<std::string> counted;  ///< The seals of the latest runs, so that none counts twice.

  /// Returns a blank mark for a goal that has none.
  Mark mark_of(std::string_view goal) const;
  /// Keeps the better of this mark and the goal's stored one.
  void raise(const Mark& mark);
  /// Adds a run to the figures, unless it is in them. Only a ranked run adds its points.
  void count(const Replay& replay, RuleSets rule_sets, bool is_ranked);

  bool operator==(const GoalProgress&) const = default;
  static void fields(auto& self, auto&& field) {
    field("marks", self.marks);
    field("reviewed", self.reviewed);
    field("runs", self.runs);
    field("seconds", self.seconds);
    field("points", self.points);
    field("counted", self.counted);
  }
};

Result<GoalProgress> load_goal_progress(Storage& storage, std::string_view game);
/// Reads the progress, changes it, and writes it if it has changed.
Result<> change_goal_progress(Storage& storage, std::string_view game,
                              const std::function<void(GoalProgress&)>& change);
void merge_goal_progress(Merger& merger, std::string_view game);

}  // namespace quartet
