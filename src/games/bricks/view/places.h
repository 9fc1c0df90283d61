#pragma once

#include <algorithm>

#include "games/bricks/rules/state.h"
#include "ui/stage.h"

namespace quartet::bricks {

/// Upright, the field is as wide as the window, or as tall as the bottom bar allows.
inline constexpr LeastSize least_room{.upright = {216, 360}, .fills_upright = true};

/// The parts of the play screen, on the stage.
struct Places {
  Rect field;
  Rect score;   ///< In the bottom left corner.
  Rect recall;  ///< At the bottom centre.
};

constexpr Places places_in(Rect room) {
  constexpr int bar_height = 32;
  constexpr int recall_width = 44;
  constexpr int widest_score = 128;
  constexpr int over_field = 4;    // For the top wall.
  constexpr int under_field = 16;  // For the cannon's hopper.
  const Rect bar = room.strip(room.height - bar_height, bar_height);
  const Rect recall = bar.middle({recall_width, bar_height});
  const Rect framed = room.strip(0, room.height - bar_height)
                          .middle({field_size.width, over_field + field_size.height + under_field});
  return {.field = framed.strip(over_field, field_size.height),
          .score = {bar.x, bar.y, std::min(widest_score, recall.x - bar.x), bar_height},
          .recall = recall};
}

/// The point of the floor at `x` in the rules' units, in px from the field's top left.
constexpr Point on_floor(int x) { return {x / units_per_px, field_size.height}; }

}  // namespace quartet::bricks
