#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// A table of a screen's keys and buttons, and of the shortcuts, in which each can be changed.
std::unique_ptr<Screen> make_controls_dialog(Context& context, const Bindings& defaults);

/// A list of all the sets of controls, each of which opens its table.
std::unique_ptr<Screen> make_control_sets_dialog(Context& context);

}  // namespace quartet
