#pragma once

#include <memory>

#include "games/bricks/rules/state.h"
#include "shell/score_board.h"

namespace quartet::bricks {

/// Only its top line is ever shown, as the best score.
ScoreBoard score_board();

/// The game's one screen.
std::unique_ptr<Screen> make_play_screen(Context& context, const Setup& setup);

}  // namespace quartet::bricks
