#pragma once

#include "core/ticks.h"
#include "gfx/canvas.h"
#include "text/translator.h"

namespace quartet::invaders {

/// A level's scenery, which stands on the bottom of `over` and fills the canvas from there up. Its
/// nearest layer has drifted by `travel` px. The stars blur by `streak`.
void draw_sky(Canvas& canvas, Rect over, int level, Ticks travel, int streak = 0);

/// The sky for the menus, which scrolls with `time`.
void draw_menu_sky(Canvas& canvas, Ticks time);

/// The top of Earth, on a transparent canvas as wide as the field.
const Canvas& horizon();

}  // namespace quartet::invaders
