#pragma once

#include <optional>

#include "run/run.h"
#include "ui/screen.h"

namespace quartet {

class PlayScreen;

/// A game's records: what it does with a run that has ended.
class RunResults {
 public:
  virtual ~RunResults() = default;

  /// Stores whatever the run has earned.
  virtual void record(Context& context, const Run& run, const Replay& replay) = 0;
  /// Opens the results of the run that was last recorded.
  virtual Go show(Context& context, PlayScreen& screen) = 0;
  /// The record that this run races against, as a ghost.
  virtual std::optional<Replay> ghost_for(Context& /*context*/, const Run& /*run*/) const {
    return std::nullopt;
  }
};

}  // namespace quartet
