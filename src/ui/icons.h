#pragma once

#include <string_view>

#include "gfx/canvas.h"
#include "gfx/sprites.h"
#include "ui/painter.h"

namespace quartet {

/// Draws an icon from assets/shell/icons.txt in one colour, centred in `place`.
void draw_icon(Canvas& canvas, Rect place, std::string_view name, Color color);

/// A sprite from assets/shell/sprites.txt, in its own colours.
const Animation& shell_sprite(std::string_view name);
/// A cup, a medal or the like. One that is not won yet is a dark shape.
void draw_prize(Canvas& canvas, const Sprite& prize, Point centre, bool is_won);
/// A raised button with an icon on it.
void draw_icon_button(const Painter& painter, Rect place, std::string_view name, Phrase meaning,
                      bool lit = false);

}  // namespace quartet
