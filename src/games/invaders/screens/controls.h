#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/invaders/rules/state.h"
#include "input/latch.h"
#include "shell/play/game_controls.h"
#include "ui/touch_buttons.h"

namespace quartet::invaders {

/// Two sets of keys, and two pads. A lone player may use any of them.
class Controls : public GameControls {
 public:
  Controls();
  static const Bindings& bindings();

  /// A lone player steers with one thumb and fires with the other. Two get a gutter each.
  static std::vector<TouchButton> touch_buttons(int players);

  void on_action(ActionEvent event) override;
  /// After a click the first fighter follows the mouse, until a key steers it. The button fires.
  void on_pointer(PointerEvent event);
  /// One player's input for the tick that follows `state`. Call once a tick.
  Input take(const State& state, int player = 0);
  InputCode next_input(const Simulation& simulation, int player) override;
  void reset(const Run& /*run*/) override { *this = {}; }

 private:
  struct PlayerControls {
    Axis steering;
    Action fire_action;
    Latch trigger;
    bool fire_buffered = false;
    std::optional<int> mouse_x;  ///< In px.

    Stick take(const Fighter& fighter, const Tuning& tuning);
  };

  std::array<PlayerControls, most_players> player_controls_;
};

}  // namespace quartet::invaders
