#pragma once

#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// The top line with the scores, the level and the lives; the boss's health; the powers' times.
void draw_hud(const Painter& painter, const State& state);

/// Between levels: which is next.
void draw_announcement(const Painter& painter, const State& state);

}  // namespace quartet::invaders
