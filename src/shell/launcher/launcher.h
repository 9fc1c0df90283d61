#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet {

/// The arcade hall, with a cabinet for each game.
std::unique_ptr<Screen> make_launcher(Context& context, Games games);

}  // namespace quartet
