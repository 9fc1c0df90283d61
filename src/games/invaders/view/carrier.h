#pragma once

#include "games/invaders/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::invaders {

/// Draws the boss, whose eye follows the nearest fighter. `flashing` shows that it has just been
/// hit.
void draw_carrier(Canvas& canvas, Point origin, const State& state, Ticks time, bool flashing);

/// Draws the boss's beams, and the warning of its next attack.
void draw_carrier_weapons(Canvas& canvas, Point origin, const State& state);

}  // namespace quartet::invaders
