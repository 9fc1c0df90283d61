#pragma once

#include <memory>
#include <vector>

#include "shell/game.h"

namespace quartet {

/// The game's unfinished runs, newest first, once the player has been told of any that is damaged.
std::vector<Autosave> autosaves_of(Context& context, const Game& game);

/// The screen that goes on with the run, or null once the player has been told why not.
std::unique_ptr<Screen> resume(Context& context, const Game& game, const Autosave& kept);

/// The game's first screen; for a game with no menu, its newest kept run if there is one.
std::unique_ptr<Screen> enter_game(Context& context, const Game& game);

/// The same, but a game with a menu first offers to go on with its kept runs.
std::unique_ptr<Screen> offer_game(Context& context, const Game& game);

}  // namespace quartet
