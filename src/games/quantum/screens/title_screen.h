#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::quantum {

/// The main menu, over a race that the expert bot is flying.
std::unique_ptr<Screen> make_title_screen(Context& context);

}  // namespace quartet::quantum
