#pragma once

#include "games/supaplex/view/objects.h"

namespace quartet::supaplex {

/// For the high contrast setting: dims the boards and walls that have been drawn, and outlines
/// enemies, whatever is falling, and the cells that a coming blast will take.
void mark_hazards(const Easel& easel, const Scene& scene);

}  // namespace quartet::supaplex
