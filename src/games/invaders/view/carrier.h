#pragma once

#include "games/invaders/rules/boss_damage.h"
#include "gfx/sprites.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// A part's frames, from undamaged to most damaged.
const Animation& sprite_of(BossPart::Kind kind);
/// The hull, as damaged as the boss is, and the middle of that picture on the field.
const Sprite& hull_of(const Boss& boss);
Point centre_of_hull(const Boss& boss);

/// Draws the boss, whose eye follows the nearest fighter. `flashing` shows that it has just been
/// hit.
void draw_carrier(Canvas& canvas, Point origin, const State& state, Ticks time, bool flashing);

/// Draws the boss's beams, and the warning of its next attack.
void draw_carrier_weapons(const Painter& painter, Point origin, const State& state);

}  // namespace quartet::invaders
