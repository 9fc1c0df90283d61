#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet::invaders {

/// The expert bot plays a game, which is drawn at a third of the usual size.
std::unique_ptr<AttractMode> make_attract_mode();

}  // namespace quartet::invaders
