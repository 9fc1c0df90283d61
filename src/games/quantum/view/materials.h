#pragma once

#include <array>
#include <cstdint>

#include "games/quantum/geometry/outline.h"
#include "gfx/canvas.h"

namespace quartet::quantum {

// Obstacles and the ship are drawn from their collision shapes. A pixel is drawn if the shape comes
// within half a pixel of its centre, and no glow or outline extends further.

enum class Finish : std::uint8_t {
  polished,  ///< A polygon is cut like a gem, and a circle is a ball.
  glassy,    ///< Dark inside, like a bubble.
  wound,     ///< Like a coil of wire.
};

struct Material {
  std::array<Color, 5> shades;  ///< From dark to light.
  Finish finish = Finish::polished;

  bool operator==(const Material&) const = default;
};

/// All that moves or blinks is made of this, and nothing else is red.
inline constexpr Material hazard_material{
    {ink::red[0], ink::red[1], ink::red[2], ink::red[3], ink::white}};

/// `shape` is in canvas subpixels. The light comes from the top left. The white rim of
/// `high_contrast` lies inside the shape.
void draw_solid(Canvas& canvas, const Shape& shape, const Material& material, bool high_contrast);

/// A pixel of a shape.
struct ShapePixel {
  Point at;
  float depth = 0;  ///< The distance from the edge, in px.
  float light = 0;  ///< From -1 to 1: how squarely the nearest edge faces the light.
};

/// Plots `shade(ShapePixel)`, unless it is clear, for each pixel of the shape.
void fill_shape(Canvas& canvas, const Outline& outline, const auto& shade) {
  const Rect area = outline.bounds(1).overlap(canvas.clip());
  for (int y = area.y; y < area.bottom(); ++y) {
    const Rect row = outline.part_of_row(area, y);
    for (int first = row.x; first < row.right(); first += Outline::batch) {
      const auto [distance, normal_x, normal_y] = outline.samples_from({first, y});
      for (int step = 0; step < Outline::batch; ++step) {
        if (distance[step] > 0.5F) continue;
        const ShapePixel pixel{{first + step, y},
                               0.5F - distance[step],
                               -0.8F * normal_x[step] - 0.6F * normal_y[step]};
        if (const Color color = shade(pixel); !color.is_clear()) canvas.plot(pixel.at, color);
      }
    }
  }
}

}  // namespace quartet::quantum
