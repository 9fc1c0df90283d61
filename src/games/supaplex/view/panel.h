#pragma once

#include "games/supaplex/rules/state.h"
#include "ui/painter.h"

namespace quartet::supaplex {

inline constexpr Rect side_panel{526, 4, 110, 352};

/// The rectangle for one of the four prompts at the bottom of the panel. `row` counts from 0.
Rect prompt_place(int row);

/// Draws the level's number and title, the electron count, the time and any hint.
void draw_side_panel(const Painter& painter, const Setup& setup, const State& state, Ticks time);

}  // namespace quartet::supaplex
