#pragma once

#include "games/invaders/rules/state.h"
#include "gfx/canvas.h"
#include "ui/painter.h"

namespace quartet::invaders {

// Draws the objects in the state. `origin` is the field's top left, including any screen shake.

/// `level_ticks` is the time since the level began. The swarm warps in during the first few ticks.
void draw_aliens(const Painter& painter, Point origin, const State& state, Ticks level_ticks);
void draw_fighter(const Painter& painter, Point origin, const State& state, int player);
void draw_prizes(Canvas& canvas, Point origin, const State& state);
void draw_missiles(Canvas& canvas, Point origin, const State& state);

}  // namespace quartet::invaders
