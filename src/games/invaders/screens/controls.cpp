#include "games/invaders/screens/controls.h"

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::invaders {
namespace {

constexpr Action fire_action{"fire"};
constexpr Action second_left{"left2"};
constexpr Action second_right{"right2"};
constexpr Action second_fire{"fire2"};

// The direction to hold (-1, 0 or 1) to reach `x`. With reversed controls, the fighter heads for
// the mirror image of `x` instead.
int way_towards(int x, const Fighter& fighter, const Tuning& tuning) {
  const int sign = fighter.has(Power::reversed) ? -1 : 1;
  const int away = from_px(sign > 0 ? x : arena.width - x) - fighter.x;
  return sign * std::clamp(2 * away / (speed_of(fighter, tuning) + 1), -1, 1);
}

}  // namespace

Controls::Controls()
    : player_controls_{{{{action::left, action::right}, fire_action},
                        {{second_left, second_right}, second_fire}}} {}

const Bindings& Controls::bindings() {
  static const Bindings bindings = in_scope(
      "invaders",
      {
          {action::left, Phrase("Player 1: left"), {Key::a}, {Button::left, Button::stick_left}, 0},
          {action::right,
           Phrase("Player 1: right"),
           {Key::d},
           {Button::right, Button::stick_right},
           0},
          {fire_action, Phrase("Player 1: fire"), {Key::space}, {Button::a}, 0},
          {second_left,
           Phrase("Player 2: left"),
           {Key::left},
           {Button::left, Button::stick_left},
           1},
          {second_right,
           Phrase("Player 2: right"),
           {Key::right},
           {Button::right, Button::stick_right},
           1},
          {second_fire, Phrase("Player 2: fire"), {Key::enter, Key::right_ctrl}, {Button::a}, 1},
          rewind_binding(),
          pause_binding(),
      });
  return bindings;
}

std::vector<TouchButton> Controls::touch_buttons(int players) {
  const Gutters gutters = players == 1 ? gutters_for_steering : gutters_for_two_players;
  std::vector<TouchButton> buttons;
  add_steering(buttons, gutters.left(200, 140), action::left, action::right);
  buttons.push_back(
      {fire_action, "fire", players == 1 ? gutters.right(140, 200) : gutters.left(110, 90)});
  if (players == 2) {
    add_steering(buttons, gutters.right(200, 140), second_left, second_right);
    buttons.push_back({second_fire, "fire", gutters.right(110, 90)});
  }
  buttons.push_back(pause_button(gutters));
  return buttons;
}

void Controls::on_action(ActionEvent event) {
  for (PlayerControls& player_controls : player_controls_) {
    player_controls.steering.on(event);
    if (event.action != player_controls.fire_action) continue;
    player_controls.trigger.on(event);
    player_controls.fire_buffered = player_controls.fire_buffered || event.is_press();
  }
}

void Controls::on_pointer(PointerEvent event) {
  using Phase = PointerEvent::Phase;
  std::optional<int>& mouse_x = player_controls_.front().mouse_x;
  if (mouse_x || event.phase == Phase::pressed) mouse_x = event.at.x;
  if (event.phase == Phase::pressed) on_action({fire_action});
  if (event.phase == Phase::released) on_action({fire_action, ActionEvent::Phase::released});
}

// Input buffering: a tap just before the gun has reloaded still fires. An earlier tap is dropped,
// as its shot would come too late to be wanted.
Stick Controls::PlayerControls::take(const Fighter& fighter, const Tuning& tuning) {
  constexpr int fire_buffer_ticks = 16;
  int way = steering.take();
  if (way != 0) mouse_x.reset();
  if (mouse_x) way = way_towards(*mouse_x, fighter, tuning);
  const Stick stick{way < 0, way > 0, trigger.take() || fire_buffered};
  fire_buffered =
      fire_buffered && fighter.reload_ticks > 1 && fighter.reload_ticks <= fire_buffer_ticks;
  return stick;
}

Input Controls::take(const State& state, int player) {
  if (state.players() > 1) {
    Input own;
    own.of(player) = player_controls_[player].take(state.fighters[player], state.tuning);
    return own;
  }
  const Stick first = player_controls_[0].take(state.fighters.front(), state.tuning);
  const Stick second = player_controls_[1].take(state.fighters.back(), state.tuning);
  if (second.left || second.right) player_controls_.front().mouse_x.reset();
  return {{first.left || second.left, first.right || second.right, first.fire || second.fire}};
}

InputCode Controls::next_input(const Simulation& simulation, int player) {
  return code_of(take(as<Rules>(simulation).state(), player), simulation.version());
}

}  // namespace quartet::invaders
