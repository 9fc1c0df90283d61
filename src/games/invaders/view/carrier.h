#pragma once

#include "games/invaders/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::invaders {

/// The boss, with its eye on the nearest fighter. `flashing` shows that it has just been hit.
void draw_carrier(Canvas& canvas, Point origin, const State& state, Ticks time, bool flashing);

/// What warns of its next attack, and its beams.
void draw_carrier_weapons(Canvas& canvas, Point origin, const State& state);

}  // namespace quartet::invaders
