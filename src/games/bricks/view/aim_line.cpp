#include "games/bricks/view/aim_line.h"

#include <algorithm>
#include <array>
#include <vector>

#include "gfx/shapes.h"

namespace quartet::bricks {
namespace {

// Lengths along the path are in sub-steps.
constexpr int bright_length = 260;
constexpr int bead_pitch = 20;

Color shade_after(std::ptrdiff_t length) {
  constexpr std::array shades{ink::white, ink::blue[4], ink::blue[3], ink::blue[2], ink::blue[1]};
  constexpr std::array<std::ptrdiff_t, shades.size() - 1> ends{60, 160, bright_length, 500};
  return shades[std::ranges::lower_bound(ends, length) - ends.begin()];
}

}  // namespace

// The path is drawn in solid strokes from bounce to bounce: dots or dashes would merge into noise
// where it folds up among the blocks. The far end comes first and is dimmest, so that the near end
// stays clear where the path crosses itself.
void draw_aim_line(Canvas& canvas, Rect field, const Forecast& forecast, Ticks time) {
  const std::vector<Point>& path = forecast.path();
  const auto at = [&](std::ptrdiff_t index) { return field.corner() + path[index] / units_per_px; };
  const auto last = std::ssize(path) - 1;
  for (auto end = last, start = last - 1; start >= 0; --start) {
    if (start > 0 && path[start + 1] - path[start] == path[start] - path[start - 1]) continue;
    draw_line(canvas, at(start), at(end), shade_after(start));
    end = start;
  }
  // Beads run along the near end, to show the direction.
  for (auto bead = time / 2 % bead_pitch; bead < std::min<Ticks>(last, bright_length);
       bead += bead_pitch)
    fill_disc(canvas, at(static_cast<std::ptrdiff_t>(bead)), 1, ink::white);
  if (forecast.path_is_complete())
    draw_ring(canvas, {at(last).x, field.bottom()}, 3, 1, ink::blue[3]);
}

}  // namespace quartet::bricks
