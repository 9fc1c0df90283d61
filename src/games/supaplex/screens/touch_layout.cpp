#include "games/supaplex/screens/touch_layout.h"

#include <algorithm>

#include "games/supaplex/screens/controls.h"
#include "games/supaplex/view/layout.h"
#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

// In px. On a phone that is 640 CSS pixels wide, these make every button at least 44.
constexpr int least_pad_width = 120;
constexpr int side_button = 58;

constexpr int largest_pad = 216;  // px. A thumb reaches no further.

}  // namespace

LeastSize least_size_for_touch() {
  LeastSize least;
  least.wide.width += least_pad_width + side_button;
  return least;
}

TouchLayout::TouchLayout(const Stage& stage) {
  if (stage.is_upright()) {
    place_below(stage);
  } else {
    place_beside(stage);
  }
}

void TouchLayout::place_beside(const Stage& stage) {
  constexpr int under_thumbs = 12;  // px
  const int side = stage.target(side_button);
  const auto [left, middle, right] = columns_of(stage, {{std::max(least_pad_width, 2 * side), 168},
                                                        at_least(least_view_size.wide.width),
                                                        {side, 72}});
  view = middle;
  const auto over_pad = rows_of(left, {side, the_rest, largest_pad, under_thumbs});
  map = centred(over_pad[0], {right.width});
  pad = over_pad[2];
  const auto column = rows_of(right, {side, side, side, side, the_rest, {112, 144}, under_thumbs});
  pause = column[0];
  save = column[1];
  restart = column[2];
  rewind = column[3];
  snap = column[5];
}

void TouchLayout::place_below(const Stage& stage) {
  const int side = stage.target(46);
  // A tablet's pixels are large, so fewer of them make a comfortable pad.
  const int tallest = std::max(3 * side + 4, std::min(largest_pad, 5 * stage.least_target) + 16);
  const auto [top, bottom] =
      rows_of(stage, {at_least(least_view_size.upright.height), {3 * side + 4, tallest}});
  view = top;
  const auto [left, gap, right] =
      columns_of(centred(bottom.inset(4, 2), {the_rest, up_to(largest_pad)}),
                 {{160, largest_pad}, at_least(12), {3 * side, 3 * side + 12}});
  pad = left;
  const auto [first, second, third] =
      rows_of(right, {{side, side + 6}, {side, side + 6}, at_least(side)});
  const auto upper = columns_of(first, {the_rest, the_rest, the_rest});
  // The place next to the pad stays free, as a thumb may slide on past "right".
  const auto lower = columns_of(second, {the_rest, the_rest, the_rest});
  restart = upper[0];
  save = upper[1];
  pause = upper[2];
  map = lower[1];
  rewind = lower[2];
  snap = third;
}

std::vector<TouchButton> TouchLayout::buttons(bool has_snap, bool has_map) const {
  const auto [top, middle, bottom] = rows_of(pad, {the_rest, the_rest, the_rest});
  const Block arm{pad.width * 3 / 5};
  std::vector<TouchButton> all{{action::up, "up", centred(top, arm)},
                               {action::down, "down", centred(bottom, arm)}};
  add_steering(all, middle, action::left, action::right);
  all.insert(all.end(), {{action::pause, "pause", pause},
                         {save_action, "save", save},
                         {restart_action, "restart", restart},
                         {action::rewind, "rewind", rewind}});
  if (has_snap) all.push_back({snap_action, "snap", snap});
  if (has_map) all.push_back({map_action, "map", map});
  return all;
}

}  // namespace quartet::supaplex
