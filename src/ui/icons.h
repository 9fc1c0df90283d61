#pragma once

#include <string_view>

#include "gfx/canvas.h"
#include "gfx/sprites.h"

namespace quartet {

/// A small picture of assets/shell/icons.txt, in one colour, in the middle of `place`.
void draw_icon(Canvas& canvas, Rect place, std::string_view name, Color color);

/// A picture of assets/shell/sprites.txt, in its own colours.
const Animation& shell_sprite(std::string_view name);
/// A raised button for the pointer, with such a picture on it.
void draw_icon_button(Canvas& canvas, Rect place, std::string_view name, bool lit = false);

}  // namespace quartet
