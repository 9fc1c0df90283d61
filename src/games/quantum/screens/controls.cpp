#include "games/quantum/screens/controls.h"
#include <algorithm>
#include "games/quantum/model/game.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"
#include "gfx/palette.h"
#include "gfx/shapes.h"
#include "run/simulation_of.h"

namespace quartet::quantum {
namespace {

constexpr int drag_reach = 28;  // px

// A stick or a drag points in steps, so that its log is about as short as that of keys. Skimming
// obstacles in a burst takes more precision, and then the steps are halved.
Angle step_for(const Ship& ship) {
  constexpr Angle step = 15 * degree;
  constexpr int daring_burst = 40;  // px/s. More than a landing from the starting cloud gives.
  return ship.burst > daring_burst ? step / 2 : step;
}

// The course keeps to its step until the hand is well on the way to the next, so a tremor is lost.
Angle stepped(Angle aim, Angle step, std::optional<Angle> last = std::nullopt) {
  if (last && std::abs(turn_between(*last, aim)) <= step * 7 / 10) return *last;
  return normalised(aim + step / 2) / step * step;
}

// The two ways straight across the course lean a little forward, so that the short turn from one to
// the other never turns the ship back.
Angle course_of_keys(Point direction) {
  if (direction.x == 0) return (direction.y < 0 ? 271 : 89) * degree;
  return stepped(angle_of(direction), 45 * degree);
}

// A thumb that is pulled sideways means to dodge, not to stop. Only a pull back turns the ship
// round.
Angle leaning_forward(Angle pull) {
  constexpr Angle widest = 75 * degree;
  constexpr Angle backwards = 135 * degree;
  const Angle turn = turn_between(0, pull);
  return std::abs(turn) > backwards ? pull : normalised(std::clamp(turn, -widest, widest));
}

Bindings with_common_bindings(std::string_view scope, Bindings own) {
  own.insert(own.end(),
             {{{}, Phrase("Point the ship"), {}, {Button::stick_up, Button::stick_right}},
              rewind_binding(),
              pause_binding(),
              {restart_action, Phrase("Restart a trial"), {Key::r}, {Button::y}}});
  return in_scope(scope, own);
}

}  // namespace

// Until a player chooses, the keys turn the ship only for one who has rebound the turning controls.
Steering steering_in(const Settings& settings) {
  const std::string chosen = std::get<std::string>(settings.of(steering_setting));
  const auto is_for_turning = [](const Rebinding& choice) {
    return choice.action.starts_with("quantum.");
  };
  const bool turns =
      chosen.empty() ? std::ranges::any_of(settings.controls, is_for_turning) : chosen == "turn";
  return turns ? Steering::turning : Steering::pointing;
}

const Bindings& Controls::bindings(Steering steering) {
  static const Bindings pointing = with_common_bindings(
      "quantum_pointing", {{action::up, Phrase("Up"), {Key::up, Key::w}, {Button::up}},
                           {action::down, Phrase("Down"), {Key::down, Key::s}, {Button::down}},
                           {action::left, Phrase("Left"), {Key::left, Key::a}, {Button::left}},
                           {action::right, Phrase("Right"), {Key::right, Key::d}, {Button::right}},
                           by_place({faster_action(Steering::pointing),
                                     Phrase("Faster"),
                                     {Key::x, Key::space},
                                     {Button::a}}),
                           by_place({slower_action(Steering::pointing),
                                     Phrase("Slower"),
                                     {Key::z, Key::left_shift},
                                     {Button::b}})});
  static const Bindings turning = with_common_bindings(
      "quantum",
      {{action::left, Phrase("Turn left"), {Key::left, Key::a}, {Button::left}},
       {action::right, Phrase("Turn right"), {Key::right, Key::d}, {Button::right}},
       {faster_action(Steering::turning), Phrase("Faster"), {Key::up, Key::w}, {Button::a}},
       {slower_action(Steering::turning), Phrase("Slower"), {Key::down, Key::s}, {Button::b}}});
  return steering == Steering::pointing ? pointing : turning;
}

void Controls::on_action(ActionEvent event) {
  for (Axis* axis : {&horizontal_, &vertical_, &throttle_}) axis->on(event);
}

void Controls::on_stick(Point tilt) {
  constexpr int dead_zone = 40;  // percent
  aim_ = within(tilt, {}, dead_zone) ? std::nullopt : std::optional(angle_of(in_world(tilt)));
}

// A drag is measured from `drag_anchor_`, which trails the pointer at a short distance. The ship
// therefore heads the way that the finger last moved.
void Controls::on_pointer(PointerEvent event) {
  constexpr int slack = 5;  // px
  if (event.phase == PointerEvent::Phase::pressed) drag_anchor_ = event.at;
  if (!drag_anchor_) return;
  const Point pull = event.at - *drag_anchor_;
  if (!within(pull, {}, slack)) aim_ = leaning_forward(angle_of(in_world(pull)));
  if (!within(pull, {}, drag_reach)) drag_anchor_ = event.at - towards(angle_of(pull), drag_reach);
  drag_tip_ = event.at;
  if (event.phase == PointerEvent::Phase::released) {
    drag_anchor_.reset();
    aim_.reset();
  }
}

Input Controls::take(const State& state) {
  const Point keys{horizontal_.take(), vertical_.take()};
  const int push = throttle_.take();
  const bool points = steering_ == Steering::pointing;
  course_ = aim_ ? std::optional(stepped(*aim_, step_for(state.ship), course_)) : std::nullopt;
  std::optional<Angle> course = course_;
  if (points && keys != Point{}) course = course_of_keys(in_world(keys));
  if (course) levels_out_ = !course_ || drag_anchor_;
  if (levels_out_) course = course.value_or(0);
  return {!points && keys.x < 0, !points && keys.x > 0, push > 0, push < 0,
          course.has_value(),    course.value_or(0)};
}

void Controls::draw_drag(Canvas& canvas) const {
  if (!drag_anchor_) return;
  draw_ring(canvas, *drag_anchor_, drag_reach, 1, ink::steel[1]);
  draw_line(canvas, *drag_anchor_, drag_tip_, ink::steel[1]);
  draw_ring(canvas, drag_tip_, 6, 2, ink::steel[3]);
}

InputCode Controls::next_input(const Simulation& simulation, int /*player*/) {
  return code_of(take(as<Rules>(simulation).state()), simulation.version());
}

// The keys that were steering the ship have been let go meanwhile, which means "straight on".
void Controls::reset(const Run& run) {
  *this = Controls(steering_, is_upright_);
  const std::optional<InputLog>& inputs = run.inputs();
  if (steering_ != Steering::pointing || (inputs && inputs->length() == 0)) return;
  levels_out_ =
      !inputs ||
      input_of<Input>(inputs->at(inputs->length() - 1), run.simulation().version()).pointing;
}

}  // namespace quartet::quantum
