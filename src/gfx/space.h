#pragma once

#include <cstdint>
#include <span>

#include "gfx/canvas.h"

namespace quartet {

// Scenery for the games that are set in space.

/// Smooth noise from 0 to 1, with features about `grain` px wide, that repeats every `period` px.
float clouds_at(Point place, Size grain, int period, int seed);

/// Three parallax layers of stars in `area`. The nearest layer has scrolled by `travel_x` and
/// `travel_y`, and the others by less. `streak` is the nearest layer's movement per frame, which is
/// drawn as motion blur.
void draw_starfield(Canvas& canvas, Rect area, std::int64_t travel_x, std::int64_t travel_y,
                    Point streak = {});

}  // namespace quartet
