#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// A table for rebinding a screen's keys and buttons, and the global shortcuts.
std::unique_ptr<Screen> make_key_table(Context& context, const Bindings& defaults);
/// The key table or, for a finger, the screen's touch controls.
std::unique_ptr<Screen> make_controls_dialog(Context& context, const Screen& screen);

/// A menu of all the control sets. Choosing a set opens its table.
std::unique_ptr<Screen> make_control_sets_dialog(Context& context);

}  // namespace quartet
