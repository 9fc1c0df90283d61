#pragma once

#include "games/invaders/rules/state.h"
#include "games/invaders/view/battle_layout.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// In the first levels, a line teaches fours and then chains, each until the player has it going.
void draw_coach(const Painter& painter, const BattleLayout& layout, const State& state);

}  // namespace quartet::invaders
