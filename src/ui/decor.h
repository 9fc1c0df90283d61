#pragma once

#include <string_view>

#include "core/ticks.h"
#include "ui/painter.h"

// The pieces that give all menus one look.

namespace quartet {

/// A bevelled box, lit from the top left. Its face is `theme[shade]`, and its edges are the two
/// neighbouring shades.
void draw_casing(Canvas& canvas, Rect area, Theme theme, int shade);
/// An arcade cabinet's sign, without text. While it is `lit`, chase lights run along its edges.
void draw_sign(Canvas& canvas, Rect area, Theme theme, bool lit, Ticks time);
/// A dark box with a rim and a shadow.
void draw_panel(const Painter& painter, Rect area);
/// A panel in the style of an arcade cabinet, with its title on the sign.
void draw_titled_panel(const Painter& painter, Rect area, std::string_view title,
                       Color color = style::accent);
inline constexpr int panel_title_height = 42;
/// Tints a row. Lists call this for every other row.
void draw_stripe(const Painter& painter, Rect row);

/// A sunken black box, as a background for a picture or a number.
void draw_well(Canvas& canvas, Rect area);

/// The selection highlight that all screens use: an amber frame with thick corners, just inside
/// `area`.
void draw_selection(const Painter& painter, Rect area);
/// The same frame for a cursor in a playfield, which screen readers are not told of.
void draw_selection(Canvas& canvas, Rect area);

/// A lit band across the top of the stage, with the screen's title on it.
void draw_header(const Painter& painter, std::string_view title);

/// A dark band across the bottom of the stage, for the prompts.
void draw_footer(const Painter& painter);

int key_cap_width(std::string_view name);

/// A small picture of a key or a gamepad button at the left of `place`.
void draw_key_cap(const Painter& painter, Rect place, std::string_view name, Device device);

}  // namespace quartet
