#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "run/replay.h"
#include "shell/scores/score_board.h"

namespace quartet {

/// A finished run's line in its table. It is stored at once, under the names last used, and again
/// whenever they change, so that closing the window at any moment loses nothing.
class NewRecord {
 public:
  NewRecord(Context& context, ScoreBoard board, Replay replay);

  void rename(Context& context, const std::vector<std::string>& names);

  const ScoreBoard& board() const { return board_; }
  const HighScores& scores() const { return scores_; }
  const HighScore& entry() const { return entry_; }
  /// Nullopt if it did not make the table, or was practice.
  std::optional<int> place() const { return place_; }
  bool practice() const { return !replay_.flags.sets_record(); }
  const Replay& replay() const { return replay_; }
  /// The score to beat: the day's, or the table's.
  std::int64_t best_score() const;
  /// Whether it heads the table. A score of zero is no record, even in an empty one.
  bool is_best() const { return place_ == 0 && entry_.score > 0; }

 private:
  bool read_table(Context& context);
  void enter(Context& context);

  ScoreBoard board_;
  HighScores scores_;
  HighScore entry_;
  std::optional<int> place_;
  Replay replay_;
  bool is_stored_ = false;
};

}  // namespace quartet
