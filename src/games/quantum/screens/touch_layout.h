#pragma once

#include <vector>

#include "games/quantum/screens/controls.h"
#include "ui/touch_buttons.h"

namespace quartet::quantum {

/// A race's stage, shared between its view and its buttons. The left thumb steers and the right one
/// sets the speed: on both sides of a wide field, or below an upright one.
struct TouchLayout {
  Rect room;
  std::vector<TouchButton> buttons;
};

LeastSize least_size_for_touch();
TouchLayout lay_out_for_touch(const Stage& stage, Steering steering, bool has_restart);

}  // namespace quartet::quantum
