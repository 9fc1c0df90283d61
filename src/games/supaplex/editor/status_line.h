#pragma once

#include "games/supaplex/editor/draft_check.h"
#include "games/supaplex/editor/map_view.h"

namespace quartet::supaplex {

/// Draws the cursor's column and row, the size of the selection or else of the map, the electrons
/// needed, and a remark on the level or the tool.
void draw_status_line(const Painter& painter, Rect place, const Draft& draft,
                      const MapView& map_view, Diagnosis diagnosis);

}  // namespace quartet::supaplex
