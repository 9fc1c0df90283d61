#pragma once

#include <span>

#include "core/geometry.h"
#include "gfx/palette.h"

// The sizes and colours that all screens share. Lengths are in canvas pixels.

namespace quartet {

inline constexpr Rect stage{0, 0, 640, 360};
/// The part of the stage that a portrait window shows, on screens that have a narrow layout.
inline constexpr Rect narrow_stage = stage.middle({216, 360});

/// The colours of a game's cabinet and menus: at least four, dark to light.
using Theme = std::span<const Color>;

namespace style {

inline constexpr int margin = 16;
inline constexpr int row_height = 24;
inline constexpr Rect header = stage.strip(0, 40);
inline constexpr Rect footer = stage.strip(stage.height - 24, 24);
inline constexpr Rect body{0, header.bottom(), stage.width, footer.y - header.bottom()};

// On a touch screen the footer reaches below the stage, so that a finger can hit its buttons.
inline constexpr Rect tall_footer = stage.strip(footer.y, 48);

/// The least side of what a finger must hit. On a phone of 360×640 CSS pixels, where the picture is
/// about life size when wide and enlarged by two thirds when narrow, either is 44 CSS pixels.
inline constexpr int wide_target = 48;
inline constexpr int narrow_target = 27;

/// The theme of screens that belong to no game.
inline constexpr Theme default_theme = ink::violet;
inline constexpr Color text = ink::steel[3];
inline constexpr Color quiet_text = ink::steel[2];
inline constexpr Color accent = ink::copper[4];
inline constexpr Color good = ink::green[4];
inline constexpr Color bad = ink::red[3];

}  // namespace style
}  // namespace quartet
