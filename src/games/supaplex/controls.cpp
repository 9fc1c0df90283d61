#include "games/supaplex/controls.h"

#include <cstdlib>
#include <optional>

#include "games/supaplex/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::supaplex {

std::optional<Direction> direction_of(Action wanted) {
  if (wanted == action::up) return Direction::up;
  if (wanted == action::right) return Direction::right;
  if (wanted == action::down) return Direction::down;
  if (wanted == action::left) return Direction::left;
  return std::nullopt;
}

const Bindings& Controls::bindings() {
  static const Bindings bindings =
      in_scope("supaplex", directions_and({
                               {save_action, Phrase("Save game"), {Key::f2}, {Button::y}},
                               {restart_action, Phrase("Restart (hold)"), {Key::r}, {Button::back}},
                               rewind_binding(),
                               pause_binding(),
                           }));
  return bindings;
}

void Controls::on_action(ActionEvent event) {
  const auto direction = direction_of(event.action);
  if (!direction || event.phase == ActionEvent::Phase::repeated) return;
  std::erase_if(held_, [&](const HeldDirection& held) { return held.direction == *direction; });
  if (!event.is_press()) return;
  taps_.push_back(*direction);
  held_.push_back({*direction});
}

void Controls::on_pointer(PointerEvent event) {
  if (event.phase == PointerEvent::Phase::pressed) {
    pointer_hold_ = PointerHold{};
    if (const auto way = way_to(event.at)) taps_.push_back(*way);
  }
  if (pointer_hold_) pointer_hold_->end = event.at;
  if (event.phase == PointerEvent::Phase::released) pointer_hold_.reset();
}

std::optional<Direction> Controls::way_to(Point place) const {
  if (hero_.contains(place)) return std::nullopt;
  const Point away = place - hero_.centre();
  if (std::abs(away.x) >= std::abs(away.y)) return away.x < 0 ? Direction::left : Direction::right;
  return away.y < 0 ? Direction::up : Direction::down;
}

Input Controls::take(const State& state) {
  const Input input = hero_ready(state) ? choose() : Input{};
  for (HeldDirection& held : held_) ++held.ticks;
  if (pointer_hold_) ++pointer_hold_->ticks;
  return input;
}

Input Controls::choose() {
  if (!taps_.empty()) {
    const Direction tapped = taps_.front();
    taps_.pop_front();
    return Input::hold(tapped);
  }
  if (pointer_hold_ && pointer_hold_->ticks >= longest_tap_ticks) {
    if (const auto way = way_to(pointer_hold_->end)) return Input::hold(*way);
  }
  if (held_.empty() || held_.back().ticks < longest_tap_ticks) return {};
  return Input::hold(held_.back().direction);
}

InputCode Controls::next_input(const Simulation& simulation) {
  return code_of(take(as<Rules>(simulation).state()), simulation.version());
}

}  // namespace quartet::supaplex
