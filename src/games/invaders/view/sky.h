#pragma once

#include "core/ticks.h"
#include "gfx/canvas.h"
#include "text/translator.h"

namespace quartet::invaders {

/// A level's scenery, whose nearest layer has drifted by `travel` px. The stars blur by `streak`.
void draw_sky(Canvas& canvas, int level, Ticks travel, int streak = 0);

/// The sky for the menus, which scrolls with `time`.
void draw_menu_sky(Canvas& canvas, Ticks time);

/// The top of Earth, on a transparent canvas as wide as the stage.
const Canvas& horizon();

}  // namespace quartet::invaders
