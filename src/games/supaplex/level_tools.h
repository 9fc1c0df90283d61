#pragma once

#include "shell/game.h"

namespace quartet::supaplex {

const LevelTools& level_tools();

}  // namespace quartet::supaplex
