#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// Puts a set of the player's own together. Each change is stored at once.
std::unique_ptr<Screen> make_set_menu(Context& context, const std::string& id);

/// Asks for a name, makes the set, tells `on_made` its id, and opens its menu.
Go ask_for_new_set(Context& context, const std::function<void(const std::string&)>& on_made);

const Bindings& set_bindings();

}  // namespace quartet::supaplex
