#pragma once

#include "games/supaplex/levels/level.h"
#include "games/supaplex/scene/scene.h"
#include "games/supaplex/view/layout.h"
#include "model/daily_event.h"
#include "ui/painter.h"

namespace quartet::supaplex {

/// Draws the level's number and title, the counts, the time, a small map and any hint. `seen` is
/// the part of the level that the window shows, in `cell_units`.
void draw_level_panel(const Painter& painter, const ViewLayout& layout, const Level& level,
                      const DailyEvent* event, const Scene& scene, Rect seen, Ticks time);

}  // namespace quartet::supaplex
