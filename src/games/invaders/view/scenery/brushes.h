#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <numbers>

#include "gfx/brushwork.h"
#include "gfx/canvas.h"

namespace quartet::invaders::scenery {

// The colours and plain shapes that every panorama is painted with.

/// The part of a panorama that is behind the field. Every place in one is given within this.
inline constexpr Rect backdrop{0, 0, 640, 360};

inline constexpr double full_turn = 2 * std::numbers::pi;

using brushwork::around;
using brushwork::mix;
using brushwork::whole;

/// The shades of one material.
struct Tones {
  Color shadow;
  Color body;
  Color lit;
  Color rim;
};

/// A material that is `shadow` in the dark, and `percent` of the way to `light` on its rims.
constexpr Tones tones_of(Color shadow, Color light, int percent) {
  return {shadow, mix(shadow, light, percent / 4), mix(shadow, light, percent * 11 / 20),
          mix(shadow, light, percent)};
}

/// Rounds `share`, from 0 to 1, to a percentage that takes only `steps` values above zero. Chequers
/// the pixels near a step, so that flat bands meet in a narrow seam.
inline int banded(Point at, double share, int steps) {
  const double seam = (at.x + at.y) % 2 == 0 ? 0.06 : -0.06;
  return 100 * std::clamp(static_cast<int>(share * steps + 1 + seam), 0, steps) / steps;
}

inline double length_of(double across, double down) {
  return std::sqrt(across * across + down * down);
}

/// A sine from -1 to 1 that fits `cycles` times across the backdrop, so that it repeats with a
/// layer.
double wave(int x, int cycles, double phase = 0);

/// A clear layer. One that is wider than the backdrop lets a thing leave before it comes back.
inline Canvas blank_layer(int width = backdrop.width) { return Canvas({width, backdrop.height}); }

/// Asks `color_at` for each pixel of `area`, and paints those that are not clear.
void paint_each(Canvas& canvas, Rect area, auto color_at) {
  area = area.overlap(canvas.clip());
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Color color = color_at(Point{x, y});
      if (!color.is_clear()) canvas.plot({x, y}, color);
    }
  }
}

/// Draws `picture` with the middle of its bottom edge at `foot`. What passes one side of the layer
/// comes back at the other, so that the layer repeats without a seam.
void stand(Canvas& layer, const Canvas& picture, Point foot);

/// Fills the convex polygon with these corners.
void fill_polygon(Canvas& canvas, std::initializer_list<Point> corners, Color color);
void fill_oval(Canvas& canvas, Rect area, Color color);

/// Recolours the pixels that have nothing but space at the offset `to_light` from them.
void light_edges(Canvas& picture, Point to_light, Color color);

/// A place on a ball. `across` and `down` run from -1 to 1; `depth` is 1 in the middle and 0 at the
/// edge.
struct BallPoint {
  double across = 0;
  double down = 0;
  double depth = 0;
};

/// Paints a ball whose daylight colours come from `color_at`, in bands that darken to `night`.
void draw_ball(Canvas& canvas, Point centre, int radius, Color night, auto color_at) {
  const int light_bands = std::clamp(radius / 12, 3, 6);
  paint_each(canvas, Rect::around(centre, Size{2, 2} * radius), [&](Point at) {
    const double across = (at.x - centre.x + 0.5) / radius;
    const double down = (at.y - centre.y + 0.5) / radius;
    const double depth_squared = 1 - across * across - down * down;
    if (depth_squared < 0) return Color{};
    const double depth = std::sqrt(depth_squared);
    // How squarely the surface faces the sun, which is to the left, above and in front.
    const double light = -0.82 * across - 0.38 * down + 0.42 * depth;
    return mix(night, color_at(BallPoint{across, down, depth}), banded(at, light, light_bands));
  });
}

}  // namespace quartet::invaders::scenery
