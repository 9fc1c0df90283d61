#pragma once

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// A dim circuit board over the whole stage, with pulses running along its tracks.
void draw_backdrop(Canvas& canvas, Ticks time);

}  // namespace quartet::supaplex
