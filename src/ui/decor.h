#pragma once

#include <string_view>

#include "ui/painter.h"

// The pieces that give all menus one look.

namespace quartet {

/// A raised dark box with a shadow.
void draw_panel(Canvas& canvas, Rect area);

/// A sunken black box, for a picture or a reading.
void draw_well(Canvas& canvas, Rect area);

/// The one way to show what is selected: an amber frame with thick corners, just inside `area`.
void draw_selection(Canvas& canvas, Rect area);

/// A dark band across the top of the stage, with the screen's title on it.
void draw_header(const Painter& painter, std::string_view title);

/// A dark band across the bottom of the stage, for the prompts.
void draw_footer(Canvas& canvas);

int key_cap_width(std::string_view name);

/// A small picture of a key or a gamepad button at the left of `place`.
void draw_key_cap(const Painter& painter, Rect place, std::string_view name, Device device);

}  // namespace quartet
