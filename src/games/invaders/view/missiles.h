#pragma once

#include "core/fixed.h"
#include "games/invaders/rules/state.h"
#include "ui/painter.h"

namespace quartet::invaders {

/// Draws the fighters' bullets and the enemy's shots.
void draw_missiles(const Painter& painter, Point origin, const State& state);
/// Draws the lancers' beams, and their warnings.
void draw_lances(const Painter& painter, Point origin, const State& state);

/// A line of dashes that crawl away from `from`.
void draw_dashes(Canvas& canvas, Point from, Angle angle, int length, Ticks time, Color color);
/// Draws a beam, or shows where it is about to fall. `ticks` is the time since the warning began.
void draw_beam(const Painter& painter, Rect beam, int ticks, bool is_warning);

}  // namespace quartet::invaders
