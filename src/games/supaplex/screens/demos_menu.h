#pragma once

#include <memory>

#include "games/supaplex/levels/level.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Lists the demos of a classic level, quickest first, to watch or to race.
std::unique_ptr<Screen> make_demos_menu(Context& context, Level level);

}  // namespace quartet::supaplex
