#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/ticks.h"
#include "gfx/canvas.h"

namespace quartet {

/// A filled rectangle whose corners are cut off by `cut` pixels.
void fill_rounded(Canvas& canvas, Rect area, Color color, int cut = 1);

/// A border one pixel thick, just inside `area`, without its corner pixels.
void draw_outline(Canvas& canvas, Rect area, Color color);

/// A progress bar, filled from the left by `part` / `whole`. Any `part` above zero fills at least
/// one pixel.
void draw_gauge(Canvas& canvas, Rect bar, std::int64_t part, std::int64_t whole, Color color);
void draw_line(Canvas& canvas, Point from, Point to, Color color);
void fill_disc(Canvas& canvas, Point centre, int radius, Color color);
void draw_ring(Canvas& canvas, Point centre, int radius, int thickness, Color color);

/// Runs through `shades` from top to bottom, dithering between them.
void fill_gradient(Canvas& canvas, Rect area, std::span<const Color> shades);

/// A soft oval light: dithered `color`, densest in the middle of `area`.
void draw_glow(Canvas& canvas, Rect area, Color color);

inline constexpr int dither_side = 4;  // px. The pattern repeats after this.
inline constexpr int dither_levels = dither_side * dither_side;

/// Ordered dithering with a 4×4 Bayer matrix. Returns true for `level` of every 16 pixels.
inline bool dithered(Point at, int level) {
  static constexpr std::array order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return order[(at.y & 3) * 4 + (at.x & 3)] < level;
}

/// The shade for a pixel at `brightness`, from 0 to 1, dithered between two neighbours.
inline Color shade_at(Point at, std::span<const Color> shades, float brightness) {
  const int levels = (static_cast<int>(shades.size()) - 1) * dither_levels;
  const int level =
      std::clamp(static_cast<int>(brightness * static_cast<float>(levels)), 0, levels);
  return shades[level / dither_levels + (dithered(at, level % dither_levels) ? 1 : 0)];
}

/// A sine wave for animation, from -amplitude to amplitude. It repeats every `period`.
int sway(Ticks time, int period, int amplitude);

}  // namespace quartet
