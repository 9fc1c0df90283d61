#pragma once

#include <cstdint>

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet::quantum {

/// Covers `window` with the parallax layers of a place. `style` is from 0 to 4. `camera_x` and
/// `camera_y` give the world position at the top left of `window`, in px.
void draw_backdrop(Canvas& canvas, Rect window, int style, std::int64_t camera_x, int camera_y,
                   Ticks time);

/// Covers the whole canvas with a place that drifts by, for a menu to stand on.
void draw_menu_scenery(Canvas& canvas, int style, Ticks time);

/// Paints one more of the five backdrops in advance, if any is left. Otherwise each new place would
/// delay a frame in the middle of a race.
void prepare_next_backdrop();

}  // namespace quartet::quantum
