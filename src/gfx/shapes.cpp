#include "gfx/shapes.h"

#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace quartet {
namespace {

// Half the width of a circle on the row `rise` above or below its centre. Returns -1 if that row
// misses the circle.
int half_chord(int radius, int rise) {
  if (std::abs(rise) > radius) return -1;
  return static_cast<int>(std::sqrt(radius * radius + radius - rise * rise));
}

}  // namespace

void fill_rounded(Canvas& canvas, Rect area, Color color, int cut) {
  canvas.fill(area.inset(0, cut), color);
  for (int row = 0; row < cut; ++row) {
    canvas.fill(area.strip(row, 1).inset(cut - row, 0), color);
    canvas.fill(area.strip(area.height - 1 - row, 1).inset(cut - row, 0), color);
  }
}

void draw_outline(Canvas& canvas, Rect area, Color color) {
  canvas.fill({area.x + 1, area.y, area.width - 2, 1}, color);
  canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, color);
  canvas.fill({area.x, area.y + 1, 1, area.height - 2}, color);
  canvas.fill({area.right() - 1, area.y + 1, 1, area.height - 2}, color);
}

void draw_gauge(Canvas& canvas, Rect bar, std::int64_t part, std::int64_t whole, Color color) {
  canvas.fill(bar, ink::night[3]);
  if (part < whole) bar.width = static_cast<int>((bar.width * part + whole - 1) / whole);
  canvas.fill(bar, color);
  canvas.tint(bar.strip(0, 1), ink::white, 45);
}

void draw_line(Canvas& canvas, Point from, Point to, Color color) {
  const Point reach = to - from;
  const int steps = std::max({std::abs(reach.x), std::abs(reach.y), 1});
  for (int step = 0; step <= steps; ++step) canvas.plot(from + reach * step / steps, color);
}

void fill_disc(Canvas& canvas, Point centre, int radius, Color color) {
  draw_ring(canvas, centre, radius, radius + 1, color);
}

void draw_ring(Canvas& canvas, Point centre, int radius, int thickness, Color color) {
  for (int rise = -radius; rise <= radius; ++rise) {
    const int outer = half_chord(radius, rise);
    const int inner = half_chord(radius - thickness, rise);
    canvas.fill({centre.x - outer, centre.y + rise, outer - inner, 1}, color);
    canvas.fill({centre.x + inner + 1, centre.y + rise, outer - inner, 1}, color);
  }
}

void fill_gradient(Canvas& canvas, Rect area, std::span<const Color> shades) {
  const Rect seen = area.overlap(canvas.clip());
  if (seen.empty()) return;
  for (int y = seen.y; y < seen.bottom(); ++y) {
    const float depth = static_cast<float>(y - area.y) / static_cast<float>(area.height);
    const std::span<Color> row = canvas.row(seen, y);
    for (int x = 0; x < seen.width; ++x)
      row[x] = x < dither_side ? shade_at({seen.x + x, y}, shades, depth) : row[x - dither_side];
  }
}

void draw_glow(Canvas& canvas, Rect area, Color color) {
  const Rect seen = area.overlap(canvas.clip());
  for (int y = seen.y; y < seen.bottom(); ++y) {
    for (int x = seen.x; x < seen.right(); ++x) {
      const double across = 2.0 * (x - area.centre().x) / area.width;
      const double down = 2.0 * (y - area.centre().y) / area.height;
      const double strength = 1.5 * (1 - std::sqrt(across * across + down * down));
      if (dithered({x, y}, static_cast<int>(strength * dither_levels))) canvas.plot({x, y}, color);
    }
  }
}

int sway(Ticks time, int period, int amplitude) {
  const double angle = 2 * std::numbers::pi * static_cast<double>(time % period) / period;
  return static_cast<int>(std::lround(amplitude * std::sin(angle)));
}

}  // namespace quartet
