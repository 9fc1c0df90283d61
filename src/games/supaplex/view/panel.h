#pragma once

#include "games/supaplex/levels/level.h"
#include "games/supaplex/scene/scene.h"
#include "games/supaplex/view/layout.h"
#include "ui/painter.h"

namespace quartet::supaplex {

// TO BE DELETED, with everything that uses it.
inline constexpr Rect side_panel{526, 4, 110, 352};

/// Draws the level's number and title, the counts, the time, a small map and any hint. `seen` is
/// the part of the level that the window shows, in `cell_units`.
void draw_level_panel(const Painter& painter, const ViewLayout& layout, const Level& level,
                      const Scene& scene, Rect seen, Ticks time);

}  // namespace quartet::supaplex
