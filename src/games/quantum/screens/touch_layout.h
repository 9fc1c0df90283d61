#pragma once

#include <vector>

#include "games/quantum/screens/controls.h"
#include "ui/touch_buttons.h"

namespace quartet::quantum {

LeastSize least_size_for_touch();
/// The left thumb steers and the right one sets the speed: on both sides of a wide field, or below
/// an upright one.
TouchLayout lay_out_for_touch(const Stage& stage, Steering steering, bool has_restart);

}  // namespace quartet::quantum
