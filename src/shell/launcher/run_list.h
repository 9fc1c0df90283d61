#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// Lists all of a game's unfinished runs, to be continued or given up.
std::unique_ptr<Screen> make_run_list(Context& context, const Frontend& frontend);

/// What choosing a game opens. With unfinished runs that is their list, which also leads to the
/// main menu or a new game. A game without a menu skips the list if its only run is a normal,
/// ranked one.
std::unique_ptr<Screen> enter_game(Context& context, const Frontend& frontend);

/// Whether `enter_game` would continue a run, or list some.
bool offers_to_continue(Context& context, const Frontend& frontend);

}  // namespace quartet
