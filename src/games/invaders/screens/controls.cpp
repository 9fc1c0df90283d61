#include "games/invaders/screens/controls.h"

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::invaders {
namespace {

// The direction to hold (-1, 0 or 1) to reach `x`. With reversed controls, the fighter heads for
// the mirror image of `x` instead.
int way_towards(int x, const Fighter& fighter, const Tuning& tuning) {
  const int sign = fighter.has(Power::reversed) ? -1 : 1;
  const int away = from_px(sign > 0 ? x : arena.width - x) - fighter.x;
  return sign * std::clamp(2 * away / (speed_of(fighter, tuning) + 1), -1, 1);
}

}  // namespace

const Bindings& Controls::bindings() {
  const auto& [first, second] = actions_of_players;
  static const Bindings bindings = in_scope(
      "invaders",
      {
          {first.left, Phrase("Player 1: left"), {Key::a}, {Button::left, Button::stick_left}, 0},
          {first.right,
           Phrase("Player 1: right"),
           {Key::d},
           {Button::right, Button::stick_right},
           0},
          {first.fire, Phrase("Player 1: fire"), {Key::space}, {Button::a}, 0},
          {second.left,
           Phrase("Player 2: left"),
           {Key::left},
           {Button::left, Button::stick_left},
           1},
          {second.right,
           Phrase("Player 2: right"),
           {Key::right},
           {Button::right, Button::stick_right},
           1},
          {second.fire, Phrase("Player 2: fire"), {Key::enter, Key::right_ctrl}, {Button::a}, 1},
          rewind_binding(),
          pause_binding(),
      });
  return bindings;
}

void Controls::on_action(ActionEvent event) {
  for (PlayerControls& player_controls : player_controls_) {
    player_controls.steering.on(event);
    if (event.action != player_controls.fire_action) continue;
    player_controls.trigger.on(event);
    player_controls.fire_buffered = player_controls.fire_buffered || event.is_press();
  }
}

void Controls::on_pointer(PointerEvent event, int player) {
  using Phase = PointerEvent::Phase;
  const Action fire_action = player_controls_[player].fire_action;
  std::optional<int>& pointer_x = player_controls_[player].pointer_x;
  if (pointer_x || event.phase == Phase::pressed) pointer_x = event.at.x;
  if (event.phase == Phase::pressed) on_action({fire_action});
  if (event.phase == Phase::released) on_action({fire_action, ActionEvent::Phase::released});
}

// Input buffering: a tap just before the gun has reloaded still fires. An earlier tap is dropped,
// as its shot would come too late to be wanted.
Stick Controls::PlayerControls::take(const State& state, const Fighter& fighter, bool auto_fire) {
  constexpr int fire_buffer_ticks = 16;
  int way = steering.take();
  if (way != 0) pointer_x.reset();
  if (pointer_x) way = way_towards(*pointer_x, fighter, state.tuning);
  if (pointer_x && is_picking(state)) way = 0;  // A pointer takes a card only by pressing it.
  const Stick stick{way < 0, way > 0, trigger.take() || fire_buffered || auto_fire};
  fire_buffered =
      fire_buffered && fighter.reload_ticks > 1 && fighter.reload_ticks <= fire_buffer_ticks;
  return stick;
}

Input Controls::take(const State& state, int player) {
  Input input = take_sticks(state, player);
  if (card_picker_ == player && !is_picking(state, player)) card_side_ = 0;
  // Fire is pressed and let go until the rules accept it.
  if (card_picker_ == player && card_side_ != 0)
    input.of(player) = {card_side_ < 0, card_side_ > 0,
                        state.fighters[player].idle_trigger_ticks > 0};
  return input;
}

Input Controls::take_sticks(const State& state, int player) {
  // Auto-fire rests between levels, as only a fresh press of fire skips the tally.
  const bool auto_fire = settings_->auto_fire && state.interlude_ticks == 0;
  if (state.players() > 1) {
    Input own;
    own.of(player) = player_controls_[player].take(state, state.fighters[player], auto_fire);
    return own;
  }
  const Stick first = player_controls_[0].take(state, state.fighters.front(), auto_fire);
  const Stick second = player_controls_[1].take(state, state.fighters.back(), auto_fire);
  if (second.left || second.right) player_controls_.front().pointer_x.reset();
  return {{first.left || second.left, first.right || second.right, first.fire || second.fire}};
}

InputCode Controls::next_input(const Simulation& simulation, int player) {
  return code_of(take(as<Rules>(simulation).state(), player), simulation.version());
}

}  // namespace quartet::invaders
