#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet::bricks {

/// The expert plays the first levels, with the picture following the balls.
std::unique_ptr<Attraction> make_attraction();

}  // namespace quartet::bricks
