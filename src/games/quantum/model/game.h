#pragma once

#include "model/game.h"

namespace quartet::quantum {

const Game& game();

/// What the direction keys do. Empty until the player chooses.
inline const GameSetting steering_setting{"steering", {"", "point", "turn"}};

}  // namespace quartet::quantum
