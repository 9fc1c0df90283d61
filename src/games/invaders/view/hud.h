#pragma once

#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// The top line with the scores, the level and the lives; the boss's health; the powers' times.
void draw_hud(const Painter& painter, const State& state);

/// Between levels and as one starts: which it is. At the very start, also the keys.
void draw_announcement(const Painter& painter, const State& state);

}  // namespace quartet::invaders
