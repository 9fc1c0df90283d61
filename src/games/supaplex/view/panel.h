#pragma once

#include "games/supaplex/levels/level.h"
#include "games/supaplex/scene/scene.h"
#include "ui/painter.h"

namespace quartet::supaplex {

inline constexpr Rect side_panel{526, 4, 110, 352};

/// The rectangle for one of the four prompts at the bottom of the panel. `row` counts from 0.
Rect prompt_place(int row);

/// Where the parts of the panel go, which depends on the level.
struct PanelLayout {
  /// A large level is one that does not fit the window at the large size.
  PanelLayout(const Scene& scene, bool is_large, bool has_lesson);

  Rect gear;  ///< Empty but for the classic rules.
  Rect map;
  Rect map_prompt;  ///< Empty but for a large level.
  Rect advice;
};

/// Draws the level's number and title, the counts, the time, a small map and any hint. `seen` is
/// the part of the level that the window shows, in `cell_units`.
void draw_side_panel(const Painter& painter, const PanelLayout& layout, const Level& level,
                     const Scene& scene, Rect seen, Ticks time);

}  // namespace quartet::supaplex
