#pragma once

#include <memory>

#include "shell/game.h"

namespace quartet {

/// Today's challenge in each game that has one, with the best results of the last days.
std::unique_ptr<Screen> make_daily_menu(Context& context, Games games);

}  // namespace quartet
