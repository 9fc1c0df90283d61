#pragma once

#include <memory>

#include "games/invaders/model/records.h"
#include "ui/screen.h"

namespace quartet::invaders {

/// Lets the player start on any level that was reached.
std::unique_ptr<Screen> make_practice_screen(Context& context, Progress progress);

}  // namespace quartet::invaders
