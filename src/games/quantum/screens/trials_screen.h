#pragma once

#include <memory>

#include "run/run.h"
#include "ui/screen.h"

namespace quartet::quantum {

/// The ten trials, each with a picture of its course, the player's best time and its medals.
std::unique_ptr<Screen> make_trials_screen(Context& context);

/// A ranked run of that trial.
Run trial_run(int number);

}  // namespace quartet::quantum
