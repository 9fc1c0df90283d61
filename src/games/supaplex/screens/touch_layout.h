#pragma once

#include <vector>

#include "ui/stage.h"
#include "ui/touch_buttons.h"

namespace quartet::supaplex {

/// The least stage that holds a level's view and its touch buttons.
LeastSize least_size_for_touch();

/// How a level in play shares the stage with its touch buttons. The left thumb has the direction
/// pad, and the right one the rest: on both sides of the view, or below it if the stage is upright.
struct TouchLayout {
  explicit TouchLayout(const Stage& stage);

  std::vector<TouchButton> buttons(bool has_snap, bool has_map) const;

  Rect view;
  Rect pad;
  Rect pause, save, restart, rewind, map, snap;

 private:
  void place_beside(const Stage& stage);
  void place_below(const Stage& stage);
};

}  // namespace quartet::supaplex
