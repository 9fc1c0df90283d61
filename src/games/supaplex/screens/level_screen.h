#pragma once

#include <memory>

#include "games/supaplex/rules/rules.h"
#include "run/run.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Plays a level, from its start or from a save.
std::unique_ptr<Screen> make_level_screen(Context& context, Run<Rules> run);

}  // namespace quartet::supaplex
