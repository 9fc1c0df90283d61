#pragma once

#include <memory>

#include "games/invaders/rules/rules.h"
#include "shell/play/play_screen.h"

namespace quartet::invaders {

/// Plays a run to its end screen.
std::unique_ptr<PlayScreen> make_battle_screen(Context& context, KeptRun kept);

}  // namespace quartet::invaders
