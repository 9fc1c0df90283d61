#pragma once

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// Draws a dim circuit board over the whole canvas, with pulses running along its tracks. To save
/// time it may skip `covered`, which the caller is about to draw over.
void draw_backdrop(Canvas& canvas, Ticks time, Rect covered = {});

}  // namespace quartet::supaplex
