#pragma once

#include <string>

#include "run/run.h"
#include "store/profile.h"

namespace quartet {

/// A run that was won or lost.
struct EndedRun {
  Run run;  ///< Played to its last tick.
  Replay replay;
  std::string id;  ///< `Autosaver::run_id`.
};

/// What an ended run has earned, such as a place in a table or a level's best time.
class Record {
 public:
  virtual ~Record() = default;

  /// May be called again, and another window may store the same run's record too.
  virtual Result<> store(Profile& profile) = 0;
};

}  // namespace quartet
