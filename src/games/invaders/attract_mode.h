#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet::invaders {

/// The expert plays, at a third of the size.
std::unique_ptr<AttractMode> make_attract_mode();

}  // namespace quartet::invaders
