#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet::bricks {

/// The expert plays the first levels, with the picture following the balls.
std::unique_ptr<AttractMode> make_attract_mode();

}  // namespace quartet::bricks
