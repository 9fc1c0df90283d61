#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::invaders {

/// The victory scene: the fighters outrun the exploding hive, and fly home to Earth.
std::unique_ptr<Screen> make_homecoming(Context& context, int players, ScreenMaker next);

}  // namespace quartet::invaders
