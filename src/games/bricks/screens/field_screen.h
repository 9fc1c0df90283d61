#pragma once

#include <memory>

#include "games/bricks/rules/rules.h"
#include "shell/play/play_screen.h"
#include "shell/scores/score_board.h"

namespace quartet::bricks {

/// The game's one screen.
std::unique_ptr<PlayScreen> make_field_screen(Context& context, KeptRun kept);

}  // namespace quartet::bricks
