#pragma once

#include <span>
#include <string_view>

#include "shell/game.h"

namespace quartet {

/// In the launcher's order.
Games all_games();
/// The game whose level files `verify`, `solve` and `edit` work on.
const Game& game_with_levels();

}  // namespace quartet
