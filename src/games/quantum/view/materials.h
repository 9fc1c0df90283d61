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

/// Plots `shade(pixel, depth)`, unless it is clear, for each pixel of the shape. `depth` is the
/// distance from the edge, in px.
void fill_shape(Canvas& canvas, const Outline& outline, const auto& shade) {
  const Rect area = outline.bounds(1).overlap(canvas.clip());
  for (int y = area.y; y < area.bottom(); ++y) {
    const Rect row = outline.part_of_row(area, y);
    for (int first = row.x; first < row.right(); first += Outline::batch) {
      for (Point pixel{first, y}; const float distance : outline.distances_from(pixel)) {
        const Color color = distance > 0.5F ? Color{} : shade(pixel, 0.5F - distance);
        if (!color.is_clear()) canvas.plot(pixel, color);
        ++pixel.x;
      }
    }
  }
}

}  // namespace quartet::quantum
