#pragma once

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// A dim circuit board over the whole stage, with pulses running along its tracks.
/// It may leave out `covered`, which the caller is about to draw over.
void draw_backdrop(Canvas& canvas, Ticks time, Rect covered = {});

}  // namespace quartet::supaplex
