#pragma once

#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

std::string name_of_level(const State& state, int level, const Translator& tr);

/// Draws the scores, the level, the lives, the boss's health, the chains and the active powers.
void draw_hud(const Painter& painter, const State& state);

}  // namespace quartet::invaders
