#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::invaders {

/// The main menu, between a chart of the aliens and a chart of the drops.
std::unique_ptr<Screen> make_title_screen(Context& context);

}  // namespace quartet::invaders
