#pragma once

#include <span>

#include "core/geometry.h"
#include "gfx/palette.h"

// The sizes and colours that all screens share. Lengths are in canvas pixels.

namespace quartet {

// TO BE DELETED, with everything that uses it.
inline constexpr Rect old_stage{0, 0, 640, 360};
inline constexpr Rect narrow_stage = old_stage.middle({216, 360});

/// The colours of a game's cabinet and menus: at least four, dark to light.
using Theme = std::span<const Color>;

namespace style {

inline constexpr int margin = 16;
inline constexpr int row_height = 24;
// TO BE DELETED, with everything that uses it.
inline constexpr Rect header = old_stage.strip(0, 40);
inline constexpr Rect footer = old_stage.strip(old_stage.height - 24, 24);
inline constexpr Rect body{0, header.bottom(), old_stage.width, footer.y - header.bottom()};
inline constexpr int wide_target = 48;

/// The theme of screens that belong to no game.
inline constexpr Theme default_theme = ink::violet;
inline constexpr Color text = ink::steel[3];
inline constexpr Color quiet_text = ink::steel[2];
inline constexpr Color accent = ink::copper[4];
inline constexpr Color good = ink::green[4];
inline constexpr Color bad = ink::red[3];

}  // namespace style
}  // namespace quartet
