#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet::invaders {

/// The expert plays, at a third of the size.
std::unique_ptr<Attraction> make_attraction();

}  // namespace quartet::invaders
