#include "games/quantum/view/race_layout.h"

#include <algorithm>

#include "ui/layout.h"

namespace quartet::quantum {

RaceLayout::RaceLayout(Rect room, bool is_upright, int field_top) {
  constexpr Length gauges_width{320, 400};
  constexpr Length progress_width{305, 400};
  const int breadth = field_height - field_top;
  const auto [top, middle, bottom] =
      rows_of(room, {hud_height, the_rest, is_upright ? hud_height : 0});
  top_strip = top;
  bottom_strip = bottom;
  if (is_upright) {
    field = Field::in(middle, is_upright, breadth);
    gauges = centred(bottom, {gauges_width});
    progress = centred(top, {progress_width});
    return;
  }
  // The broader field of rules 1 reaches up under the HUD, if it must.
  const int height = std::max(middle.height, breadth);
  field = Field::in(room.strip(room.height - height, height), is_upright, breadth);
  const auto [left, right] = columns_of(top, {gauges_width, progress_width});
  gauges = left;
  progress = right;
}

}  // namespace quartet::quantum
