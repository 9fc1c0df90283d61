#pragma once

#include "games/invaders/rules/state.h"
#include "gfx/canvas.h"
#include "ui/painter.h"

namespace quartet::invaders {

// Draws what is in the state. `origin` is where the field's corner is, shaken or not.

/// `level_ticks` is the time since the level began: the swarm warps in during the first of them.
void draw_aliens(const Painter& painter, Point origin, const State& state, Ticks level_ticks);
void draw_fighter(const Painter& painter, Point origin, const State& state, int player);
void draw_prizes(Canvas& canvas, Point origin, const State& state);
void draw_missiles(Canvas& canvas, Point origin, const State& state);

}  // namespace quartet::invaders
