#pragma once

#include <memory>
#include <vector>

#include "shell/game.h"
#include "store/autosaves.h"

namespace quartet {

/// The game's unfinished runs, newest first. Any that cannot be read is reported.
std::vector<Autosave> autosaves_of(Context& context, const Game& game);

/// The screen that continues the run. After a failure it reports the error and returns null.
std::unique_ptr<Screen> resume(Context& context, const Game& game, const Autosave& saved);

/// The game's first screen; for a game with no menu, its newest autosave if there is one.
std::unique_ptr<Screen> enter_game(Context& context, const Game& game);

/// The same, but a game with a menu first offers to continue its autosaves.
std::unique_ptr<Screen> offer_game(Context& context, const Game& game);

}  // namespace quartet
