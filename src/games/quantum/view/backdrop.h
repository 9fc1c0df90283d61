#pragma once

#include <cstdint>

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet::quantum {

/// Covers `window` with the parallax layers of a place. `style` is from 0 to 4. `camera_x` and
/// `camera_y` give the world position at the top left of `window`, in px.
void draw_backdrop(Canvas& canvas, Rect window, int style, std::int64_t camera_x, int camera_y,
                   Ticks time);

/// Paints all five backdrops in advance. Otherwise each new place would delay a frame.
void prepare_backdrops();

}  // namespace quartet::quantum
