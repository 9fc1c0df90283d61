#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <numbers>

#include "core/random.h"
#include "gfx/brushwork.h"
#include "gfx/canvas.h"

namespace quartet::quantum::backdrops {

// What every place is painted with. Whatever a brush paints past one side of a layer comes back at
// the other, so layers repeat without a seam.

inline constexpr Size sky_size{640, 360};
inline constexpr double full_turn = 2 * std::numbers::pi;

using brushwork::around;
using brushwork::mix;
using brushwork::whole;
using brushwork::wrapped;

/// The shades of everything in one layer.
struct Tones {
  Color shadow;
  Color body;
  Color lit;
};

/// Tones that run from `shadow` to `percent` of the way to `light`.
constexpr Tones tones_of(Color shadow, Color light, int percent) {
  return {shadow, mix(shadow, light, percent * 2 / 5), mix(shadow, light, percent)};
}

/// The floor or the ceiling.
struct Edge {
  int y = 0;
  int inwards = 0;     ///< The sign of a step in y towards the middle.
  double heading = 0;  ///< Towards the middle, in turns clockwise from the right.

  constexpr Point at(int x, int height) const { return {x, y + inwards * height}; }
};
inline constexpr Edge floor_edge{sky_size.height - 1, -1, -0.25};
inline constexpr Edge ceiling_edge{0, 1, 0.25};
inline constexpr std::array both_edges{floor_edge, ceiling_edge};

inline double length_of(Point offset) {
  return std::sqrt(offset.x * offset.x + offset.y * offset.y);
}
/// In turns clockwise from the right.
inline double heading_of(Point offset) { return std::atan2(offset.y, offset.x) / full_turn; }
inline double sine(double turns) { return std::sin(full_turn * turns); }

/// From -`most` to `most`.
double jitter(Random& random, double most);

/// A soft light: 1 at `centre`, and about a quarter at `reach` from it.
double glow_at(Point at, Point centre, Size reach);

inline Canvas blank_layer(int width) { return Canvas({width, sky_size.height}); }

/// An x for thing `index` of `count`, which are spread loosely across `layer`.
int spread(const Canvas& layer, int index, int count, Random& random);

/// Asks `color_at` for each pixel of `area`, and paints those that are not clear.
void paint_each(Canvas& layer, Rect area, auto color_at) {
  for (int y = std::max(0, area.y); y < std::min(area.bottom(), layer.size().height); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Color color = color_at(Point{x, y});
      if (!color.is_clear()) layer.plot({wrapped(x, layer.size().width), y}, color);
    }
  }
}

/// The shades of a sky: from `dark`, through `middle`, to `light`.
using SkyShades = std::array<Color, 13>;
SkyShades sky_shades(Color dark, Color middle, Color light);

/// A sky in flat bands that meet in chequered seams. `brightness_at` gives 0 to 1 for a pixel.
Canvas paint_sky(const SkyShades& shades, auto brightness_at) {
  constexpr int last = std::tuple_size_v<SkyShades> - 1;
  Canvas sky(sky_size);
  paint_each(sky, sky.bounds(), [&](Point at) {
    const double seam = (at.x + at.y) % 2 == 0 ? 0.14 : -0.14;
    return shades[std::clamp(whole(brightness_at(at) * last + seam), 0, last)];
  });
  return sky;
}

void draw_block(Canvas& layer, Rect area, Color color);
/// A line with a square pen, `width` px wide.
void draw_stroke(Canvas& layer, Point from, Point to, int width, Color color);
/// Fills the convex polygon with these corners.
void draw_facet(Canvas& layer, std::initializer_list<Point> corners, Color color);
/// A ball that is lit from the top left.
void draw_orb(Canvas& layer, Point centre, int radius, const Tones& tones);
/// Rolling ground along `edge`, about `height` px deep.
void draw_bank(Canvas& layer, const Edge& edge, int height, const Tones& tones);

}  // namespace quartet::quantum::backdrops
