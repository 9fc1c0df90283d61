#pragma once

#include "model/game.h"

namespace quartet::invaders {

const Game& game();

}  // namespace quartet::invaders
