#pragma once

#include <memory>

#include "shell/play/play_screen.h"
#include "ui/menu.h"
#include "ui/screen.h"

namespace quartet::bricks {

/// Opens the high scores.
MenuItem top_ten_item(Context& context);

/// Shows the score and the best score in a dialog over the screen `game`.
std::unique_ptr<Screen> make_game_over_dialog(Context& context, const PlayScreen& game,
                                              std::shared_ptr<TableRecord> record,
                                              const PlayAgain& again);

}  // namespace quartet::bricks
