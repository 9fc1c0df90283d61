#pragma once

#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

std::string name_of_level(const State& state, int level, const Translator& tr);

/// Draws the scores, the level, the lives, the boss's health, the chains and the active powers.
void draw_hud(const Painter& painter, const State& state);
/// The score that someone else had at this moment of the same game, and the lead over it.
void draw_rival_score(const Painter& painter, const State& state, std::int64_t score);

}  // namespace quartet::invaders
