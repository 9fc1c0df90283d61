#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/invaders/rules/state.h"
#include "input/latch.h"
#include "ui/touch_buttons.h"

namespace quartet::invaders {

/// Two sets of keys, and two pads. A lone player may use any of them.
class Controls {
 public:
  Controls();
  static const Bindings& bindings();

  /// A lone player steers with one thumb and fires with the other. Two get a gutter each.
  static std::vector<TouchButton> touch_buttons(int players);

  void on_action(ActionEvent event);
  /// After a click the first fighter follows the mouse, until a key steers it. The button fires.
  void on_pointer(PointerEvent event);
  /// The input for the tick that follows `state`. Call once a tick.
  Input take(const State& state);

 private:
  struct Hands {
    Axis steering;
    Action fire_action;
    Latch trigger;
    bool shot_owed = false;
    std::optional<int> mouse_x;  ///< In px.

    Stick take(const Fighter& fighter);
  };

  std::array<Hands, most_players> hands_;
};

}  // namespace quartet::invaders
