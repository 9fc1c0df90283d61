#pragma once

#include <optional>

#include "games/quantum/rules/state.h"
#include "input/latch.h"
#include "shell/play/game_controls.h"

namespace quartet::quantum {

/// Keys turn the ship; a stick, or a drag from anywhere, points it.
class Controls : public GameControls {
 public:
  static const Bindings& bindings();

  void on_action(ActionEvent event) override;
  void on_stick(Point tilt);
  void on_pointer(PointerEvent event);
  /// The input for the tick that follows `state`. Call once a tick.
  Input take(const State& state);
  InputCode next_input(const Simulation& simulation) override;
  void reset() override { *this = {}; }

 private:
  Axis turning_{action::left, action::right};
  Axis throttle_{action::down, action::up};
  std::optional<Angle> course_;
  std::optional<Point> drag_anchor_;  // What a drag is measured from.
};

}  // namespace quartet::quantum
