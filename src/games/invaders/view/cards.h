#pragma once

#include <array>

#include "games/invaders/view/interlude.h"

namespace quartet::invaders {

Phrase name_of(Upgrade upgrade);

/// Where the two upgrades on offer lie: the left card, and the right.
std::array<Rect, 2> card_places(const BattleLayout& layout);

/// Draws the upgrades on offer, and which each player is on or has taken.
void draw_cards(const FieldOverlay& overlay, const State& state);

}  // namespace quartet::invaders
