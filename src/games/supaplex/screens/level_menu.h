#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// The campaign's levels. Each card shows the map if the level is unlocked, and the best time if it
/// is won.
std::unique_ptr<Screen> make_level_menu(Context& context);

const Bindings& level_menu_bindings();

}  // namespace quartet::supaplex
