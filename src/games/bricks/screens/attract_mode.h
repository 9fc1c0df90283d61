#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet::bricks {

/// A bot plays the first levels, and the camera follows the hits.
std::unique_ptr<AttractMode> make_attract_mode();

}  // namespace quartet::bricks
