#pragma once

#include "games/supaplex/rules/grid.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// The whole map, as large as fits in `room`, with each object reduced to its colour and outline.
Canvas make_thumbnail(const Grid& grid, Size room);

}  // namespace quartet::supaplex
