#pragma once

#include <span>

#include "games/quantum/rules/state.h"
#include "gfx/canvas.h"

namespace quartet::quantum {

/// The disc that the ship will jump into, exactly, and the ring that counts down to it. Where a
/// landing would be on one of `solids`, in subpixels of the canvas, it shimmers red.
void draw_cloud(Canvas& canvas, Point centre, const State& state, std::span<const Shape> solids);

/// The cloud that was at `from` falls in on `to`. `progress` runs from 0 to 100.
void draw_collapse(Canvas& canvas, Point from, int radius, Point to, int progress);

}  // namespace quartet::quantum
