#include "input/action_mapper.h"

#include <algorithm>
#include <cstdlib>

#include "input/rebinding.h"

namespace quartet {
namespace {

constexpr int keyboard_device = -1;
constexpr int first_repeat_ticks = 24;
constexpr int next_repeat_ticks = 6;

// Thresholds, in percent of the full tilt. They differ to give hysteresis, so a stick near a
// threshold or a diagonal does not flicker between two directions.
constexpr int press_tilt = 50;
constexpr int release_tilt = 30;
constexpr int change_of_axis_tilt = 15;

int tilt_towards(Button way, Point tilt) {
  switch (way) {
    case Button::stick_up: return -tilt.y;
    case Button::stick_down: return tilt.y;
    case Button::stick_left: return -tilt.x;
    default: return tilt.x;
  }
}

std::optional<Button> stick_direction(Point tilt, std::optional<Button> before) {
  const Button strongest = std::ranges::max(
      {Button::stick_up, Button::stick_right, Button::stick_down, Button::stick_left}, {},
      [&](Button way) { return tilt_towards(way, tilt); });
  const int strength = tilt_towards(strongest, tilt);
  if (before &&
      tilt_towards(*before, tilt) >= std::max(release_tilt, strength - change_of_axis_tilt)) {
    return before;
  }
  return strength >= press_tilt ? std::optional(strongest) : std::nullopt;
}

}  // namespace

Action bound_to(const KeyEvent& event, const Bindings& bindings) {
  for (const Binding& binding : bindings) {
    if (std::ranges::count(binding.keys, event.key) > 0) return binding.action;
  }
  return {};
}

Action bound_to(const ButtonEvent& event, const Bindings& bindings) {
  const int player = event.pad % 2;
  for (const Binding& binding : bindings) {
    if (binding.player.value_or(player) != player) continue;
    if (std::ranges::count(binding.buttons, event.button) > 0) return binding.action;
  }
  return {};
}

std::optional<ActionEvent> ActionMapper::map(const KeyEvent& event, const Bindings& bindings) {
  const Source control{keyboard_device, static_cast<int>(event.key)};
  if (!event.down) return release(control);
  return press(control, bound_to(event, bindings));
}

std::optional<ActionEvent> ActionMapper::map(const ButtonEvent& event, const Bindings& bindings) {
  const Source control{event.pad, static_cast<int>(event.button)};
  if (!event.down) return release(control);
  return press(control, bound_to(event, bindings));
}

std::vector<ButtonEvent> ActionMapper::buttons_of(const StickEvent& event) {
  const std::optional<Button> before = sticks_[event.pad];
  const std::optional<Button> now = stick_direction(event.tilt, before);
  sticks_[event.pad] = now;
  std::vector<ButtonEvent> buttons;
  if (before && before != now) buttons.push_back({event.pad, *before, false});
  if (now && before != now) buttons.push_back({event.pad, *now, true});
  return buttons;
}

std::optional<ActionEvent> ActionMapper::press(Source control, Action action) {
  if (std::ranges::count(held_, control, &HeldControl::control) > 0) return std::nullopt;
  held_.push_back({control, action});
  ticks_to_repeat_ = first_repeat_ticks;
  return ActionEvent{action, ActionEvent::Phase::pressed};
}

std::optional<ActionEvent> ActionMapper::release(Source control) {
  const auto found = std::ranges::find(held_, control, &HeldControl::control);
  if (found == held_.end()) return std::nullopt;
  const Action action = found->action;
  held_.erase(found);
  if (std::ranges::count(held_, action, &HeldControl::action) > 0) return std::nullopt;
  return ActionEvent{action, ActionEvent::Phase::released};
}

std::optional<ActionEvent> ActionMapper::tick() {
  if (held_.empty() || --ticks_to_repeat_ > 0) return std::nullopt;
  ticks_to_repeat_ = next_repeat_ticks;
  return ActionEvent{held_.back().action, ActionEvent::Phase::repeated};
}

std::vector<ActionEvent> ActionMapper::release_all() {
  std::vector<ActionEvent> releases;
  while (!held_.empty()) {
    if (const auto event = release(held_.back().control)) releases.push_back(*event);
  }
  return releases;
}

}  // namespace quartet
