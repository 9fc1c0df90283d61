#pragma once

#include <algorithm>

#include "core/geometry.h"
#include "gfx/viewport.h"
#include "ui/style.h"

namespace quartet {

/// The smallest stage that a screen can be laid out on, in px. The window's shape says which of the
/// two counts, and the stage is larger wherever the window has room to spare.
struct LeastSize {
  Size wide{640, 360};
  Size upright{320, 480};
  /// Upright, the stage is no larger than it must be, even if the scale is then no whole number.
  bool fills_upright = false;

  Viewport viewport_in(Size window) const {
    return window.height > window.width ? Viewport::covering(window, upright, fills_upright)
                                        : Viewport::covering(window, wide);
  }
};

/// The rectangle that a screen draws in, which fills the window. Its corner is at 0, 0.
struct Stage : Rect {
  static constexpr int header_height = 40;

  /// The least side of what a finger can hit. It is 0 for a mouse, keys or a gamepad.
  int least_target = 0;

  bool operator==(const Stage&) const = default;
  bool is_for_touch() const { return least_target > 0; }
  bool is_upright() const { return height > width; }
  /// The size of a button or a row: `usual`, or more for a finger.
  int target(int usual = style::row_height) const { return std::max(usual, least_target); }

  Rect header() const { return strip(0, header_height); }
  /// Has a row of buttons for a finger. For keys it has their hints, on as many lines as a narrow
  /// stage needs.
  Rect footer() const {
    const int for_keys = width < LeastSize().wide.width ? 48 : 24;
    const int footer_height = is_for_touch() ? target(32) : for_keys;
    return strip(height - footer_height, footer_height);
  }
  Rect over_footer() const { return strip(0, footer().y); }
  Rect body() const { return strip(header_height, footer().y - header_height); }
};

/// The stage for a canvas of that viewport. `density` is the window's pixels per CSS pixel.
Stage stage_of(const Viewport& viewport, double density, bool is_for_touch);

}  // namespace quartet
