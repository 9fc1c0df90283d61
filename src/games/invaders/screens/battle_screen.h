#pragma once

#include <memory>

#include "games/invaders/rules/rules.h"
#include "shell/play/play_screen.h"

namespace quartet::invaders {

std::shared_ptr<RunResults> make_results(const EndedRun& ended);

/// Plays a run to its end screen.
std::unique_ptr<PlayScreen> make_battle_screen(Context& context, Run run);

}  // namespace quartet::invaders
