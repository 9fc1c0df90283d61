#include "games/quantum/screens/touch_layout.h"

#include "games/quantum/view/race_layout.h"
#include "ui/layout.h"

namespace quartet::quantum {
namespace {

// A finger's target on the smallest phone, whose race is drawn at less than full size.
constexpr int least_button = 56;
constexpr int side_room = 3 * least_button;  // On both sides of a wide field together.
constexpr Length pad_height{64, 140};

TouchLayout beside_the_field(const Stage& stage, Steering steering, bool has_restart) {
  constexpr Length button_height = 90;
  const bool turns = steering == Steering::turning;
  // The buttons grow with a finger's target, but never at the field's cost.
  const int spare =
      std::min(3 * stage.target(least_button), stage.width - least_race_size.wide.width);
  const int left_width = turns ? 2 * spare / 3 : spare / 2;
  const auto [left, room, right] = columns_of(stage, {left_width, the_rest, spare - left_width});
  const auto rows_in = [&](Rect side) {
    return rows_of(side, {stage.target(62), the_rest, button_height, button_height, 20});
  };
  const auto [restart, left_space, up, down, left_margin] = rows_in(left);
  const auto [pause, right_space, faster, slower, right_margin] = rows_in(right);
  std::vector<TouchButton> buttons;
  if (turns) {
    add_steering(buttons, up.strip(40, 140), action::left, action::right);
  } else {
    buttons = {{action::up, "up", up}, {action::down, "down", down}};
  }
  buttons.insert(buttons.end(), {{faster_action(steering), "faster", faster},
                                 {slower_action(steering), "slower", slower},
                                 {action::pause, "pause", pause}});
  if (has_restart) buttons.push_back({restart_action, "restart", restart});
  return {room, buttons};
}

TouchLayout below_the_field(const Stage& stage, Steering steering, bool has_restart) {
  const auto [room, pad] = rows_of(stage, {at_least(least_race_size.upright.height), pad_height});
  // A pad that is high enough stacks its pairs, which leaves more width for steering.
  const int small = stage.target();
  const bool stacks = pad.height >= 2 * small;
  const Orientation orientation = stacks ? Orientation::down : Orientation::across;
  const int abreast = stacks ? 1 : 2;
  const auto [steer, middle, speed] =
      columns_of(pad, {{2 * least_button, 200},
                       at_least(small * (has_restart ? abreast : 1)),
                       {abreast * least_button, 120}});
  const auto [faster, slower] = line_up(speed, orientation, {Block{}, Block{}});
  std::vector<TouchButton> buttons;
  add_steering(buttons, steer, action::left, action::right);
  const std::vector<Rect> others =
      line_up(middle, orientation, std::vector(has_restart ? 2 : 1, Block{small, small}), 0);
  buttons.insert(buttons.end(), {{faster_action(steering), "faster", faster},
                                 {slower_action(steering), "slower", slower},
                                 {action::pause, "pause", others.front()}});
  if (has_restart) buttons.push_back({restart_action, "restart", others.back()});
  return {room, buttons};
}

}  // namespace

LeastSize least_size_for_touch() {
  LeastSize least = least_race_size;
  least.wide.width += side_room;
  least.upright.height += pad_height.least;
  return least;
}

TouchLayout lay_out_for_touch(const Stage& stage, Steering steering, bool has_restart) {
  return (stage.is_upright() ? below_the_field : beside_the_field)(stage, steering, has_restart);
}

}  // namespace quartet::quantum
