#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/record.h"
#include "model/score_board.h"

namespace quartet {

/// A finished run's entry in its table. The entry is stored at once, under the names last used, and
/// again whenever they change, so that closing the window at any moment loses nothing.
class TableRecord : public Record {
 public:
  TableRecord(ScoreBoard board, Replay replay, std::string run_id);

  /// Enters the run in the table on disk, or brings its names up to date.
  Result<> store(Profile& profile) override;
  /// Call `store` afterwards.
  void rename(std::vector<std::string> names) { entry_.names = std::move(names); }

  const ScoreBoard& board() const { return board_; }
  const HighScores& scores() const { return scores_; }
  const HighScore& entry() const { return entry_; }
  /// Nullopt if the run did not make the table, scored nothing, or was practice.
  std::optional<int> place() const { return place_; }
  bool practice() const { return !replay_.flags.sets_record(); }
  /// True if the run belongs in the table, but the table could not be read or written.
  bool is_unsaved() const { return is_unsaved_; }
  const Replay& replay() const { return replay_; }
  /// The score to beat: the day's, or the table's.
  std::int64_t best_score() const;
  bool is_best() const { return board_.table.daily ? place_.has_value() : place_ == 0; }
  /// How far the run is from the best of the other runs, in words. Empty if there is none to
  /// compare.
  std::string margin(const Translator& tr) const;

 private:
  void suggest_names(const Settings& settings);
  void enter(int day);
  Result<> store_replay_file(Storage& storage);

  ScoreBoard board_;
  HighScores scores_;
  HighScore entry_;
  std::optional<int> place_;
  Replay replay_;
  bool is_unsaved_ = false;
  bool has_stored_replay_ = false;
  HighScores displaced_;  // Their replays are deleted once this one's is stored.
};

}  // namespace quartet
