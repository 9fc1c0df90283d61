#pragma once

#include <array>
#include <optional>

#include "games/invaders/rules/state.h"
#include "input/latch.h"
#include "shell/play/game_controls.h"
#include "store/settings.h"

namespace quartet::invaders {

struct PlayerActions {
  Action left;
  Action right;
  Action fire;
};
inline constexpr std::array<PlayerActions, most_players> actions_of_players{
    {{action::left, action::right, {"fire"}}, {{"left2"}, {"right2"}, {"fire2"}}}};

/// Two sets of keys, and two pads. A lone player may use any of them.
class Controls : public GameControls {
 public:
  /// `settings` must outlive the controls, which follow its auto-fire.
  explicit Controls(const Settings& settings) : settings_(&settings) {}
  static const Bindings& bindings();

  void on_action(ActionEvent event) override;
  /// After a press the player's fighter follows the pointer, until a key steers it, and fires while
  /// it is pressed. The event's place is on the field.
  void on_pointer(PointerEvent event, int player = 0);
  /// Takes the upgrade on that side, -1 or 1, for the player.
  void pick_card(int side, int player) {
    card_side_ = side;
    card_picker_ = player;
  }

  /// One player's input for the tick that follows `state`. Call once a tick.
  Input take(const State& state, int player = 0);
  InputCode next_input(const Simulation& simulation, int player) override;
  void reset(const Run& /*run*/) override { *this = Controls(*settings_); }

 private:
  struct PlayerControls {
    explicit PlayerControls(const PlayerActions& actions)
        : steering(actions.left, actions.right), fire_action(actions.fire) {}

    Axis steering;
    Action fire_action;
    Latch trigger;
    bool fire_buffered = false;
    std::optional<int> pointer_x;  ///< In px.

    Stick take(const State& state, const Fighter& fighter, bool auto_fire);
  };

  Input take_sticks(const State& state, int player);

  const Settings* settings_;
  int card_side_ = 0;
  int card_picker_ = 0;
  std::array<PlayerControls, most_players> player_controls_{PlayerControls(actions_of_players[0]),
                                                            PlayerControls(actions_of_players[1])};
};

}  // namespace quartet::invaders
