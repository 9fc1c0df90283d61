#pragma once

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet::invaders {

/// A level's nebula and moon, stars that have drifted by `travel` px, and the planet's horizon.
void draw_sky(Canvas& canvas, int level, Ticks travel, int streak = 0);

/// The sky for the menus, which scrolls with `time`.
void draw_menu_sky(Canvas& canvas, Ticks time);

/// The top of the planet below, on a transparent canvas as wide as the stage.
const Canvas& horizon();

}  // namespace quartet::invaders
