#pragma once

#include <span>

#include "gfx/canvas.h"

namespace quartet {

/// A filled rectangle whose corners are cut off by `cut` pixels.
void fill_rounded(Canvas& canvas, Rect area, Color color, int cut = 1);

/// A border one pixel thick, just inside `area`, without its corner pixels.
void draw_outline(Canvas& canvas, Rect area, Color color);

void draw_line(Canvas& canvas, Point from, Point to, Color color);
void fill_disc(Canvas& canvas, Point centre, int radius, Color color);
void draw_ring(Canvas& canvas, Point centre, int radius, int thickness, Color color);

/// Runs through `shades` from top to bottom, dithering between them.
void fill_gradient(Canvas& canvas, Rect area, std::span<const Color> shades);

/// A soft oval light: dithered `color`, thickest in the middle of `area`.
void draw_glow(Canvas& canvas, Rect area, Color color);

/// A sine wave for animation: from -amplitude to amplitude, and round again every `period`.
int sway(int time, int period, int amplitude);

}  // namespace quartet
