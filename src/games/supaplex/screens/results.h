#pragma once

#include "games/supaplex/files/progress.h"
#include "shell/play/run_results.h"

namespace quartet::supaplex {

/// Stores a win in the player's progress, and shows the dialog for a win or a loss.
class CampaignResults : public RunResults {
 public:
  void record(Context& context, const Run& run, const Replay& replay) override;
  Go show(Context& context, PlayScreen& screen) override;

 private:
  Progress progress_before_;
};

}  // namespace quartet::supaplex
