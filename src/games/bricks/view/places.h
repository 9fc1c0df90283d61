#pragma once

#include "games/bricks/rules/state.h"
#include "ui/style.h"

namespace quartet::bricks {

// The screen layout, in stage coordinates. Everything fits within `narrow_stage`.

inline constexpr Rect field = Rect::at({narrow_stage.x + 3, 4}, field_size);
inline constexpr Rect bottom_bar = narrow_stage.strip(328, 32);
inline constexpr Rect recall_button = bottom_bar.middle({44, 32});
inline constexpr Rect score_place{bottom_bar.x, bottom_bar.y, recall_button.x - bottom_bar.x,
                                  bottom_bar.height};

/// Converts a position in the rules' units to stage pixels.
constexpr Point on_stage(Point place) { return field.corner() + place / units_per_px; }
constexpr Point cannon_place(const State& state) {
  return on_stage({state.cannon_x, field.height * units_per_px});
}

}  // namespace quartet::bricks
