#pragma once

#include <string_view>

#include "core/ticks.h"
#include "ui/painter.h"

// The pieces that give all menus one look.

namespace quartet {

/// A box lit from the top left, in the shade of that number and its two neighbours.
void draw_casing(Canvas& canvas, Rect area, Theme theme, int shade);
/// A cabinet's sign, still blank. While it is `lit`, lights chase round it.
void draw_sign(Canvas& canvas, Rect area, Theme theme, bool lit, Ticks time);
/// A dark box with a rim and a shadow.
void draw_panel(const Painter& painter, Rect area);
/// A panel that is dressed as a cabinet, with its title on the sign.
void draw_titled_panel(const Painter& painter, Rect area, std::string_view title,
                       Color color = style::accent);
inline constexpr int panel_title_height = 42;
/// Sets every other row of a list off.
void draw_stripe(const Painter& painter, Rect row);

/// A sunken black box, for a picture or a reading.
void draw_well(Canvas& canvas, Rect area);

/// The one way to show what is selected: an amber frame with thick corners, just inside `area`.
void draw_selection(Canvas& canvas, Rect area);

/// A lit band across the top of the stage, with the screen's title on it.
void draw_header(const Painter& painter, std::string_view title);

/// A dark band across the bottom of the stage, for the prompts.
void draw_footer(const Painter& painter);

int key_cap_width(std::string_view name);

/// A small picture of a key or a gamepad button at the left of `place`.
void draw_key_cap(const Painter& painter, Rect place, std::string_view name, Device device);

}  // namespace quartet
