#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// The player's own levels, to play, edit, export or delete; and ways to make or import another.
std::unique_ptr<Screen> make_my_levels_menu(Context& context);

const Bindings& my_levels_bindings();

}  // namespace quartet::supaplex
