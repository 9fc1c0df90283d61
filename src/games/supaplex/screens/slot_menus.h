#pragma once

#include <functional>
#include <memory>

#include "games/supaplex/rules/rules.h"
#include "run/run.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Saved or not, it returns to `game`, which must own `run`.
std::unique_ptr<Screen> make_save_menu(Context& context, const Screen& game, const Run<Rules>& run,
                                       std::function<void()> on_saved);

/// The loaded game takes the place of this menu, or of `old_game` if there is one.
std::unique_ptr<Screen> make_load_menu(Context& context, const Screen* old_game = nullptr);

}  // namespace quartet::supaplex
