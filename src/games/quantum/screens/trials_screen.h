#pragma once

#include <memory>
#include <optional>

#include "run/run.h"
#include "ui/screen.h"

namespace quartet::quantum {

/// The ten trials, each with a picture of its course, the player's best time and its medals.
std::unique_ptr<Screen> make_trials_screen(Context& context);

/// A ranked run of that trial.
Run trial_run(int number);

/// The three medals of a trial side by side, each with its time. Those that `time` earns are lit.
void draw_medal_times(const Painter& painter, Rect row, int trial, std::optional<Ticks> time);

}  // namespace quartet::quantum
