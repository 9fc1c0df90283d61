#pragma once

#include <memory>

#include "games/quantum/rules/rules.h"
#include "shell/play/play_screen.h"

namespace quartet::quantum {

/// For the screens that Quantum Race shares with other games.
void draw_menu_backdrop(Canvas& canvas, Ticks time);

/// Plays a race to its end screen.
std::unique_ptr<PlayScreen> make_race_screen(Context& context, KeptRun kept);

}  // namespace quartet::quantum
