#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet::supaplex {

/// Plays the solutions of the levels that are lessons, and so gives no puzzle away.
std::unique_ptr<AttractMode> make_attract_mode();

}  // namespace quartet::supaplex
