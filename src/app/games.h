#pragma once

#include <span>
#include <string_view>

#include "shell/game.h"

namespace quartet {

/// In the launcher's order.
Games all_games();

}  // namespace quartet
