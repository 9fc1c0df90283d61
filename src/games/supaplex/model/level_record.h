#pragma once

#include <optional>

#include "games/supaplex/files/progress.h"
#include "model/record.h"

namespace quartet::supaplex {

/// Stores a win in the player's progress, with its replay if it is the best.
class LevelRecord : public Record {
 public:
  explicit LevelRecord(const EndedRun& ended);

  Result<> store(Profile& profile) override;

  /// The progress as it was before this run.
  Progress progress_before() const { return progress_before_.value_or(Progress{}); }
  /// True while the win is waiting to be written.
  bool is_unsaved() const { return is_unsaved_; }

 private:
  Replay replay_;
  Progress::Win win_;
  std::optional<Progress> progress_before_;
  bool is_unsaved_ = false;
};

}  // namespace quartet::supaplex
