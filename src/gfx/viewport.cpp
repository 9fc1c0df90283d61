#include "gfx/viewport.h"

#include <cmath>

namespace quartet {
namespace {

// Uses a whole-number scale if that is at least `least_fill` times the largest scale that fits.
Viewport scaled_into(Size canvas, Size window, double least_fill) {
  const double largest = std::min(static_cast<double>(window.width) / canvas.width,
                                  static_cast<double>(window.height) / canvas.height);
  const double whole = std::floor(largest);
  const double scale = whole >= largest * least_fill ? whole : largest;
  const auto scaled = [&](int side) {
    return std::max(1, static_cast<int>(std::lround(side * scale)));
  };
  return {canvas, Rect::at({}, window).middle({scaled(canvas.width), scaled(canvas.height)})};
}

}  // namespace

Viewport Viewport::fit(Size canvas, Size window) { return scaled_into(canvas, window, 0.9); }

Viewport Viewport::fill(Size canvas, Size window) { return scaled_into(canvas, window, 1); }

Point Viewport::to_canvas(Point in_window) const {
  const auto unscaled = [](int offset, int canvas_side, int place_side) {
    return static_cast<int>(std::floor((offset + 0.5) * canvas_side / place_side));
  };
  return {unscaled(in_window.x - place.x, canvas.width, place.width),
          unscaled(in_window.y - place.y, canvas.height, place.height)};
}

}  // namespace quartet
