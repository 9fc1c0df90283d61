#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// A table of a game's keys and buttons, and of the shortcuts that work everywhere.
std::unique_ptr<Screen> make_controls_dialog(Context& context, const Bindings& bindings);

}  // namespace quartet
