#pragma once

#include "core/fixed.h"
#include "games/invaders/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::invaders {

/// Draws the fighters' bullets and the enemy's shots.
void draw_missiles(Canvas& canvas, Point origin, const State& state);
/// Draws the lancers' beams, and their warnings.
void draw_lances(Canvas& canvas, Point origin, const State& state);

/// A line of dashes that crawl away from `from`.
void draw_dashes(Canvas& canvas, Point from, Angle angle, int length, Ticks time, Color color);
/// Shows where a beam is about to fall. `ticks` is the time since the warning began.
void draw_beam_warning(Canvas& canvas, Rect beam, int ticks);
void draw_beam(Canvas& canvas, Rect beam, int ticks);

}  // namespace quartet::invaders
