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

struct Places {
  Rect view, pad, pause, save, restart, rewind, map, snap;
};

Places beside_the_view(const Stage& stage) {
  constexpr int under_thumbs = 12;  // px
  const int side = stage.target(side_button);
  const auto [left, middle, right] = columns_of(stage, {{std::max(least_pad_width, 2 * side), 168},
                                                        at_least(least_view_size.wide.width),
                                                        {side, 72}});
  const auto over_pad = rows_of(left, {side, the_rest, largest_pad, under_thumbs});
  const auto column = rows_of(right, {side, side, side, side, the_rest, {112, 144}, under_thumbs});
  return {.view = middle,
          .pad = over_pad[2],
          .pause = column[0],
          .save = column[1],
          .restart = column[2],
          .rewind = column[3],
          .map = centred(over_pad[0], {right.width}),
          .snap = column[5]};
}

Places below_the_view(const Stage& stage) {
  const int side = stage.target(46);
  // A tablet's pixels are large, so fewer of them make a comfortable pad.
  const int tallest = std::max(3 * side + 4, std::min(largest_pad, 5 * stage.least_target) + 16);
  const auto [top, bottom] =
      rows_of(stage, {at_least(least_view_size.upright.height), {3 * side + 4, tallest}});
  const auto [left, gap, right] =
      columns_of(centred(bottom.inset(4, 2), {the_rest, up_to(largest_pad)}),
                 {{160, largest_pad}, at_least(12), {3 * side, 3 * side + 12}});
  const auto [first, second, third] =
      rows_of(right, {{side, side + 6}, {side, side + 6}, at_least(side)});
  const auto upper = columns_of(first, {the_rest, the_rest, the_rest});
  // The place next to the pad stays free, as a thumb may slide on past "right".
  const auto lower = columns_of(second, {the_rest, the_rest, the_rest});
  return {.view = top,
          .pad = left,
          .pause = upper[2],
          .save = upper[1],
          .restart = upper[0],
          .rewind = lower[2],
          .map = lower[1],
          .snap = third};
}

}  // namespace

LeastSize least_size_for_touch() {
  LeastSize least;
  least.wide.width += least_pad_width + side_button;
  return least;
}

TouchLayout lay_out_for_touch(const Stage& stage, bool has_snap, bool has_map) {
  const auto [view, pad, pause, save, restart, rewind, map, snap] =
      stage.is_upright() ? below_the_view(stage) : beside_the_view(stage);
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
  return {view, all};
}

}  // namespace quartet::supaplex
