#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// The main menu, with the hero as its cursor.
std::unique_ptr<Screen> make_title_screen(Context& context);

}  // namespace quartet::supaplex
