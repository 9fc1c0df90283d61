#pragma once

#include <span>

#include "games/quantum/rules/state.h"
#include "gfx/sprites.h"
#include "text/translator.h"

namespace quartet::quantum {

const SpriteSheet& sprites();
/// The logo and the marquee.
const SpriteSheet& signs(Language language);

/// `at` is in canvas subpixels.
void draw_ship(Canvas& canvas, Point at, Angle heading);
void draw_ghost_ship(Canvas& canvas, Point at, Angle heading, Color color);

/// If the canvas `will_be_turned` with the world, the symbol is drawn so that it ends up upright.
void draw_bonus(Canvas& canvas, Point centre, BonusKind bonus_kind, Ticks time,
                bool will_be_turned = false);
void draw_mote(Canvas& canvas, Point centre, Ticks time);
std::span<const Color> shades_of(BonusKind bonus_kind);
Phrase name_of(BonusKind bonus_kind);

}  // namespace quartet::quantum
