#pragma once

#include <span>

#include "games/quantum/rules/state.h"
#include "gfx/sprites.h"
#include "text/translator.h"

namespace quartet::quantum {

// Obstacles and the ship are drawn from their collision shapes. A pixel is drawn if the shape comes
// within half a pixel of its centre, and no glow or outline extends further.

const SpriteSheet& sprites();
/// The logo and the marquee.
const SpriteSheet& signs(Language language);

/// `shape` is in canvas subpixels. `neon` lists the colours from the shape's interior to its edge.
void draw_neon_shape(Canvas& canvas, const Shape& shape, std::span<const Color> neon);

/// `origin` is the chunk's top left on the canvas.
void draw_obstacle(Canvas& canvas, Point origin, const Obstacle& obstacle, int clock,
                   std::span<const Color> neon, bool flashing = false);

/// `at` is in canvas subpixels.
void draw_ship(Canvas& canvas, Point at, Angle heading);
void draw_ghost_ship(Canvas& canvas, Point at, Angle heading, Color color);

void draw_bonus(Canvas& canvas, Point centre, BonusKind bonus_kind, Ticks time);
std::span<const Color> shades_of(BonusKind bonus_kind);
Phrase name_of(BonusKind bonus_kind);

}  // namespace quartet::quantum
