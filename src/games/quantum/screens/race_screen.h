#pragma once

#include <memory>

#include "games/quantum/rules/state.h"
#include "shell/score_board.h"

namespace quartet::quantum {

ScoreBoard score_board(Mode mode);

/// For the screens that Quantum Race shares with other games.
void draw_menu_backdrop(Canvas& canvas, Ticks time);

/// Plays a race from its start to its end screen.
std::unique_ptr<Screen> make_race_screen(Context& context, const Setup& setup);

}  // namespace quartet::quantum
