#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet {

/// Each game's unfinished runs, recent replays and records' replays; and a way to open a file.
std::unique_ptr<Screen> make_replay_menu(Context& context, Games games);

const Bindings& replay_menu_bindings();

}  // namespace quartet
