#pragma once

#include "games/invaders/rules/state.h"
#include "games/invaders/view/battle_layout.h"
#include "ui/painter.h"

namespace quartet::invaders {

std::string name_of_level(const State& state, int level, const Translator& tr);

/// Draws the scores, the title, the lives, the chains and the active powers.
void draw_hud(const Painter& painter, const BattleLayout& layout, const State& state,
              const std::string& title);
/// Draws the gauges that lie on the field: the boss's health, and the chains' time.
void draw_field_gauges(Canvas& canvas, Point origin, const State& state);
/// The score that someone else had at this moment of the same game, and the lead over it.
void draw_rival_score(const Painter& painter, const BattleLayout& layout, const State& state,
                      std::int64_t score);

}  // namespace quartet::invaders
