#pragma once

#include <memory>

#include "games/bricks/rules/rules.h"
#include "run/run.h"
#include "shell/play/run_screen.h"
#include "shell/scores/score_board.h"

namespace quartet::bricks {

/// Only its top line is ever shown, as the best score.
ScoreBoard score_board();

/// The game's one screen.
std::unique_ptr<RunScreen> make_field_screen(Context& context, Run<Rules> run);

}  // namespace quartet::bricks
