#pragma once

#include <span>

#include "core/ticks.h"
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

/// Whether a pixel is inked when `level` sixteenths of them are: a 4×4 Bayer pattern.
bool dithered(Point at, int level);

/// The shade for a pixel at `brightness`, from 0 to 1, dithered between two neighbours.
Color shade_at(Point at, std::span<const Color> shades, float brightness);

/// A sine wave for animation: from -amplitude to amplitude, and round again every `period`.
int sway(Ticks time, int period, int amplitude);

}  // namespace quartet
