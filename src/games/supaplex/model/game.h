#pragma once

#include "shell/game.h"

namespace quartet::supaplex {

const Game& game();

}  // namespace quartet::supaplex
