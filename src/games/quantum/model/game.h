#pragma once

#include "shell/game.h"

namespace quartet::quantum {

const Game& game();

}  // namespace quartet::quantum
