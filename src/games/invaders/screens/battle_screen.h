#pragma once

#include <memory>

#include "games/invaders/rules/rules.h"
#include "shell/play/play_screen.h"
#include "shell/scores/score_board.h"

namespace quartet::invaders {

ScoreBoard score_board(int players);
std::shared_ptr<RunResults> make_results(const EndedRun& ended);

/// Plays a run to its end screen.
std::unique_ptr<PlayScreen> make_battle_screen(Context& context, Run run);

}  // namespace quartet::invaders
