#pragma once

#include <memory>

#include "games/bricks/rules/rules.h"
#include "shell/play/play_screen.h"
#include "shell/scores/score_board.h"

namespace quartet::bricks {

/// Only its first entry is ever shown, as the best score.
ScoreBoard score_board();
std::shared_ptr<RunResults> make_results(const EndedRun& ended);

/// The game's one screen.
std::unique_ptr<PlayScreen> make_field_screen(Context& context, Run run);

}  // namespace quartet::bricks
