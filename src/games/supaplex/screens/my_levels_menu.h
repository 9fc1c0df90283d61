#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// Lists the player's levels to play, edit, export or delete, and offers to create or import a
/// level.
std::unique_ptr<Screen> make_my_levels_menu(Context& context);

const Bindings& my_levels_bindings();

}  // namespace quartet::supaplex
