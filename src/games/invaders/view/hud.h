#pragma once

#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// Draws the scores, the level, the lives, the boss's health bar and the timers of active powers.
void draw_hud(const Painter& painter, const State& state);

/// Between levels, draws a banner that names the next level.
void draw_announcement(const Painter& painter, const State& state);

}  // namespace quartet::invaders
