#include "gfx/viewport.h"

#include <cmath>

namespace quartet {
namespace {

constexpr double least_whole_share = 0.8;  // Of the largest scale that fits.
constexpr int longest_canvas_side = 2048;  // px. Only a sliver of a window would need more.

}  // namespace

Viewport Viewport::covering(Size window, Size least, bool is_exact) {
  window = {std::max(1, window.width), std::max(1, window.height)};
  const double largest = std::min(static_cast<double>(window.width) / least.width,
                                  static_cast<double>(window.height) / least.height);
  const int whole = static_cast<int>(largest);
  if (!is_exact && whole >= largest * least_whole_share) {
    const Size canvas{(window.width + whole - 1) / whole, (window.height + whole - 1) / whole};
    return {canvas, Rect::at({}, canvas * whole), window};
  }
  const auto unscaled = [&](int side) {
    return std::min(longest_canvas_side, static_cast<int>(std::lround(side / largest)));
  };
  return {{unscaled(window.width), unscaled(window.height)}, Rect::at({}, window)};
}

Point Viewport::to_canvas(Point in_window) const {
  const auto unscaled = [](int offset, int canvas_side, int place_side) {
    return static_cast<int>(std::floor((offset + 0.5) * canvas_side / place_side));
  };
  return {unscaled(in_window.x - place.x, canvas.width, place.width),
          unscaled(in_window.y - place.y, canvas.height, place.height)};
}

}  // namespace quartet
