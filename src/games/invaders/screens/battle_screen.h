#pragma once

#include <memory>

#include "games/invaders/rules/plans.h"
#include "shell/score_board.h"

namespace quartet::invaders {

ScoreBoard score_board(int players);

/// Plays a game from its start to its end screen.
std::unique_ptr<Screen> make_battle_screen(Context& context, const Setup& setup);

}  // namespace quartet::invaders
