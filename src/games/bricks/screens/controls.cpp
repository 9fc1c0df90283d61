#include "games/bricks/screens/controls.h"

#include <algorithm>
#include <utility>

#include "games/bricks/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::bricks {
namespace {

constexpr Action slow_action{"slow"};

constexpr Angle coarse_step = degree;
constexpr Angle fine_step = degree / 10;
constexpr int tap_ticks = 9;  // A key held for no longer than this turns the aim by just one step.
constexpr int slack_radius = 6;  // px. A slingshot pull shorter than this does not aim.
// px. A tap may slide this far, which is over 2 mm on a phone held sideways.
constexpr int tap_radius = 13;

bool is_longer(Point pull, int radius) { return dot(pull, pull) > radius * radius; }

// The legal aim that is nearest to a direction on the screen.
Angle aim_along(Point direction) {
  if (direction.y >= 0) return direction.x < 0 ? most_aim : least_aim;
  return std::clamp(angle_of({direction.x, -direction.y}), least_aim, most_aim);
}

}  // namespace

const Bindings& Controls::bindings() {
  static const Bindings bindings = in_scope(
      "bricks",
      {
          {action::left, Phrase("Aim left"), {Key::left, Key::a}, {Button::stick_left}},
          {action::right, Phrase("Aim right"), {Key::right, Key::d}, {Button::stick_right}},
          {slow_action, Phrase("Aim finely (hold)"), {Key::left_shift, Key::right_shift}, {}},
          {fine_left, Phrase("A little left"), {}, {Button::left}},
          {fine_right, Phrase("A little right"), {}, {Button::right}},
          {shoot_action, Phrase("Shoot"), {Key::space}, {Button::a}},
          {recall_action, Phrase("Recall the balls"), {Key::down, Key::s}, {Button::b}},
          rewind_binding(),
          pause_binding(),
      });
  return bindings;
}

void Controls::on_action(ActionEvent event) {
  coarse_.on(event);
  fine_.on(event);
  if (event.action == slow_action) slow_.on(event);
  if (!event.is_press()) return;
  turning_ticks_ = 0;
  if (event.action != Action{}) aiming_ = true;
  if (event.action == recall_action) pending_.recall = true;
  if (event.action == shoot_action) pending_.shoot = true;
}

// The score and the magnet lie where a slingshot is gripped, so only the release can tell a tap on
// them from a pull.
bool Controls::on_pointer(PointerEvent event, const State& state, const Places& places) {
  const Point origin = places.field.corner();
  if (event.phase == PointerEvent::Phase::pressed)
    drag_ = Drag{.start = event.at - origin,
                 .is_tap = places.score.contains(event.at) || places.recall.contains(event.at)};
  if (!drag_) return false;
  drag_->now = event.at - origin;
  if (is_longer(drag_->start - drag_->now, tap_radius)) drag_->is_tap = false;
  const Drag drag = *drag_;
  follow_drag(state);
  if (event.phase != PointerEvent::Phase::released) return false;

  drag_.reset();
  if (!drag.is_tap) {
    pending_.shoot = std::exchange(aiming_, false);
    return false;
  }
  if (places.recall.contains(origin + drag.start)) pending_.recall = true;
  return places.score.contains(origin + drag.start);
}

// A drag that starts in or beside the field points the cannon at the pointer. A drag that starts
// below the field pulls back like a slingshot, so that the finger does not hide the aim line.
void Controls::follow_drag(const State& state) {
  if (!drag_ || drag_->is_tap) return;
  const Point start = drag_->start;
  const Point now = drag_->now;
  const bool is_slingshot = start.y > field_size.height;
  const Point direction = is_slingshot ? start - now : now - on_floor(state.cannon_x);
  aiming_ = is_slingshot ? is_longer(direction, slack_radius) : now.y <= field_size.height;
  if (aiming_) aim_ = aim_along(direction);
}

void Controls::turn_by_keys() {
  const Angle step = slow_.take() ? fine_step : coarse_step;
  const Angle turn = coarse_.take() * step + fine_.take() * fine_step;
  if (turn == 0) return;
  if (turning_ticks_ == 0 || turning_ticks_ > tap_ticks)
    aim_ = std::clamp(aim_ + turn, least_aim, most_aim);
  turning_ticks_ = std::min(turning_ticks_ + 1, tap_ticks + 1);
}

Input Controls::take(const State& state) {
  turn_by_keys();
  follow_drag(state);  // The cannon may have moved even though the pointer has not.
  Input input = std::exchange(pending_, {});
  if (input.shoot) input.aim = aim_;
  return input;
}

InputCode Controls::next_input(const Simulation& simulation, int /*player*/) {
  return code_of(take(as<Rules>(simulation).state()), simulation.version());
}

}  // namespace quartet::bricks
