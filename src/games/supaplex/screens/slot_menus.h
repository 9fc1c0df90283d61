#pragma once

#include <functional>
#include <memory>

#include "shell/play/play_screen.h"

namespace quartet::supaplex {

/// Whether or not the player saves, the menu returns to `game`, which must own `run`.
std::unique_ptr<Screen> make_save_menu(Context& context, const Screen& game, const Run& run);

/// The loaded game takes the place of this menu, or of `old_game` if there is one.
std::unique_ptr<Screen> make_load_menu(Context& context, PlayScreen* old_game = nullptr);

void quick_save(Context& context, const Run& run);
/// The loaded game takes the place of `game`.
Go quick_load(Context& context, PlayScreen& game);

}  // namespace quartet::supaplex
