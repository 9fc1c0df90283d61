#pragma once

#include <span>
#include <string_view>

#include "shell/game.h"

namespace quartet {

/// In the launcher's order.
std::span<const Game* const> all_games();

Result<const Game*> find_game(std::string_view id);

}  // namespace quartet
