#pragma once

#include "games/bricks/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::bricks {

/// The balls that the cannon holds: those that it has yet to fire, and after them those that this
/// shot has earned for the next.
int balls_in_cannon(const State& state);

/// `field` and `pivot` are on the stage. `recoil` shortens the barrel, in px.
void draw_cannon(Canvas& canvas, Rect field, Point pivot, Angle aim, int recoil,
                 const State& state);

}  // namespace quartet::bricks
