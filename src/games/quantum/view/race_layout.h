#pragma once

#include "games/quantum/view/camera.h"
#include "ui/stage.h"

namespace quartet::quantum {

inline constexpr int hud_height = jungle_top;
inline constexpr LeastSize least_race_size{
    .wide = {usual_field_length, field_height},
    .upright = {field_height, least_field_length + 2 * hud_height},
    .fills_upright = true};

/// Where the parts of a race go. The HUD is one strip above a wide field. Upright, the progress is
/// above the field, and the gauges are below it, near the ship.
struct RaceLayout {
  /// `field_top` is the state's.
  RaceLayout(Rect room, bool is_upright, int field_top);

  Field field;
  Rect top_strip;
  Rect bottom_strip;  ///< Empty unless upright.
  Rect gauges;
  Rect progress;
};

}  // namespace quartet::quantum
