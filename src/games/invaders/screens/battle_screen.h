#pragma once

#include <memory>

#include "games/invaders/rules/rules.h"
#include "run/run.h"
#include "shell/play/run_screen.h"
#include "shell/scores/score_board.h"

namespace quartet::invaders {

ScoreBoard score_board(int players);

/// Plays a run to its end screen.
std::unique_ptr<RunScreen> make_battle_screen(Context& context, Run<Rules> run);

}  // namespace quartet::invaders
