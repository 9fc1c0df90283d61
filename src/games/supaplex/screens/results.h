#pragma once

#include <optional>

#include "games/supaplex/files/progress.h"
#include "shell/play/run_results.h"

namespace quartet::supaplex {

/// Stores a win in the player's progress, and shows the dialog for a win or a loss.
class LevelResults : public RunResults {
 public:
  explicit LevelResults(const EndedRun& ended);

  Result<> store(Context& context) override;
  Go show(Context& context, PlayScreen& screen) override;

 private:
  Replay replay_;
  Progress::Win win_;
  std::optional<Progress> progress_before_;  // As it was on the first call of `store`.
  bool is_unsaved_ = false;
};

}  // namespace quartet::supaplex
