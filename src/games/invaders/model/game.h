#pragma once

#include "shell/game.h"

namespace quartet::invaders {

const Game& game();

}  // namespace quartet::invaders
