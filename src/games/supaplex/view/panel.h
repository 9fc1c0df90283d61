#pragma once

#include "games/supaplex/rules/state.h"
#include "ui/painter.h"

namespace quartet::supaplex {

inline constexpr Rect side_panel{526, 4, 110, 352};

/// The place at the panel's foot for one of four prompts, counted from 0.
Rect prompt_place(int row);

/// The level's number and title, the electrons, the time and a word of advice.
void draw_side_panel(const Painter& painter, const Setup& setup, const State& state, Ticks time);

}  // namespace quartet::supaplex
