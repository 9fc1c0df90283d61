#pragma once

#include "shell/level_tools.h"

namespace quartet::supaplex {

const LevelTools& level_tools();

}  // namespace quartet::supaplex
