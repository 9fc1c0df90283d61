#pragma once

#include <vector>

#include "ui/stage.h"
#include "ui/touch_buttons.h"

namespace quartet::supaplex {

/// The least stage that holds a level's view and its touch buttons.
LeastSize least_size_for_touch();

/// The left thumb has the direction pad, and the right one the rest: on both sides of the view, or
/// below it if the stage is upright. Every level has the same room.
TouchLayout lay_out_for_touch(const Stage& stage, bool has_snap, bool has_map);

}  // namespace quartet::supaplex
