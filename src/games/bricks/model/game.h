#pragma once

#include "model/game.h"

namespace quartet::bricks {

const Game& game();

ScoreBoard score_board();

/// On once the player has cleared a level. The first hint is shown until then.
inline const GameSetting has_played_setting{"has_played_bricks"};

}  // namespace quartet::bricks
