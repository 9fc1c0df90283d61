#pragma once

#include <memory>

#include "shell/play/play_screen.h"

namespace quartet::quantum {

/// Enters a finished trial in its table, and shows its time, medals and splits.
Go show_trial_results(Context& context, PlayScreen& play);

}  // namespace quartet::quantum
