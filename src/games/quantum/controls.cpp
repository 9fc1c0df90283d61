#include "games/quantum/controls.h"
#include "games/quantum/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::quantum {
namespace {

// Rounds to whole degrees. That is precise enough, and keeps a trembling hand from bloating the
// input log.
Angle course_along(Point direction) {
  return normalised(angle_of(direction) + degree / 2) / degree * degree;
}

}  // namespace

const Bindings& Controls::bindings() {
  static const Bindings bindings = in_scope(
      "quantum", {
                     {action::left, Phrase("Turn left"), {Key::left, Key::a}, {Button::left}},
                     {action::right, Phrase("Turn right"), {Key::right, Key::d}, {Button::right}},
                     {{}, Phrase("Point the ship"), {}, {Button::stick_up, Button::stick_right}},
                     {action::up, Phrase("Faster"), {Key::up, Key::w}, {Button::a}},
                     {action::down, Phrase("Slower"), {Key::down, Key::s}, {Button::b}},
                     rewind_binding(),
                     pause_binding(),
                 });
  return bindings;
}

void Controls::on_action(ActionEvent event) {
  turning_.on(event);
  throttle_.on(event);
}

void Controls::on_stick(Point tilt) {
  constexpr int dead_zone = 40;  // percent
  course_ = within(tilt, {}, dead_zone) ? std::nullopt : std::optional(course_along(tilt));
}

// A drag is measured from `drag_anchor_`, which trails the pointer at a short distance. The ship
// therefore heads the way that the finger last moved.
void Controls::on_pointer(PointerEvent event) {
  constexpr int slack = 5;  // px
  constexpr int lead = 28;  // px
  if (event.phase == PointerEvent::Phase::pressed) drag_anchor_ = event.at;
  if (!drag_anchor_) return;
  const Point pull = event.at - *drag_anchor_;
  if (!within(pull, {}, slack)) course_ = course_along(pull);
  if (!within(pull, {}, lead)) drag_anchor_ = event.at - towards(course_along(pull), lead);
  if (event.phase == PointerEvent::Phase::released) {
    drag_anchor_.reset();
    course_.reset();
  }
}

Input Controls::take(const State& /*state*/) {
  const int turn = turning_.take();
  const int push = throttle_.take();
  return {turn < 0, turn > 0, push > 0, push < 0, course_.has_value(), course_.value_or(0)};
}

InputCode Controls::next_input(const Simulation& simulation) {
  return code_of(take(as<Rules>(simulation).state()), simulation.version());
}

}  // namespace quartet::quantum
