#pragma once

#include <span>

#include "core/geometry.h"
#include "gfx/palette.h"

// The sizes and colours that all screens share. Lengths are in canvas pixels.

namespace quartet {

/// The colours of a game's cabinet and menus: at least four, dark to light.
using Theme = std::span<const Color>;

namespace style {

inline constexpr int margin = 16;
inline constexpr int row_height = 24;
/// The theme of screens that belong to no game.
inline constexpr Theme default_theme = ink::violet;
inline constexpr Color text = ink::steel[3];
inline constexpr Color quiet_text = ink::steel[2];
inline constexpr Color accent = ink::copper[4];
inline constexpr Color good = ink::green[4];
inline constexpr Color bad = ink::red[3];

}  // namespace style
}  // namespace quartet
