#pragma once

#include "shell/game.h"

namespace quartet::bricks {

const Game& game();

}  // namespace quartet::bricks
