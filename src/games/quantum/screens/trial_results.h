#pragma once

#include <memory>

#include "shell/play/run_results.h"

namespace quartet::quantum {

/// Enters a finished trial in its table, and shows its time, medals and splits.
std::shared_ptr<RunResults> make_trial_results(const EndedRun& ended);

}  // namespace quartet::quantum
