#pragma once

#include "core/ticks.h"
#include "games/bricks/rules/forecast.h"
#include "gfx/canvas.h"

namespace quartet::bricks {

/// Draws as much of the first ball's path as is known, and where it lands.
void draw_aim_line(Canvas& canvas, Rect field, const Forecast& forecast, Ticks time);

}  // namespace quartet::bricks
