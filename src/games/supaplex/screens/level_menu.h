#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// The campaign's levels, a chapter to a row.
std::unique_ptr<Screen> make_level_menu(Context& context);

const Bindings& level_menu_bindings();

}  // namespace quartet::supaplex
