#pragma once

#include <memory>

#include "shell/scores/new_record.h"
#include "ui/screen.h"

namespace quartet::bricks {

/// Shows the score and the best score in a dialog over the screen `game`.
std::unique_ptr<Screen> make_game_over_dialog(Context& context, const Screen& game,
                                              const NewRecord& record, ScreenMaker again);

}  // namespace quartet::bricks
