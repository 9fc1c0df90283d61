#pragma once

#include <cstdint>
#include <optional>

#include "games/quantum/rules/state.h"
#include "gfx/canvas.h"
#include "input/latch.h"
#include "shell/play/game_controls.h"
#include "store/settings.h"

namespace quartet::quantum {

inline constexpr Phrase touch_steering_help = Phrase(
    "Drag anywhere to point the ship, or use the buttons on the left. Those on the "
    "right set the speed.");

/// What the direction keys do. A stick, or a drag from anywhere, always points the ship.
enum class Steering : std::uint8_t {
  pointing,
  turning,  ///< Left and Right turn the ship, and Up and Down set its speed.
};
Steering steering_in(const Settings& settings);

inline constexpr Action restart_action{"restart"};
/// The turning controls were released with these two stored as "up" and "down".
constexpr Action faster_action(Steering steering) {
  return steering == Steering::turning ? action::up : Action{"faster"};
}
constexpr Action slower_action(Steering steering) {
  return steering == Steering::turning ? action::down : Action{"slower"};
}

class Controls : public GameControls {
 public:
  explicit Controls(Steering steering = Steering::pointing, bool is_upright = false)
      : steering_(steering), is_upright_(is_upright) {}
  static const Bindings& bindings(Steering steering);

  /// Directions are those of the screen, on which the course runs upwards if `is_upright`.
  void set_upright(bool is_upright) { is_upright_ = is_upright; }

  void on_action(ActionEvent event) override;
  void on_stick(Point tilt);
  void on_pointer(PointerEvent event);
  /// Shows a drag as the stick that it works like.
  void draw_drag(Canvas& canvas) const;
  /// The input for the tick that follows `state`. Call once a tick.
  Input take(const State& state);
  InputCode next_input(const Simulation& simulation, int player) override;
  void reset(const Run& run) override;

 private:
  /// The world's direction for one on the screen.
  Point in_world(Point way) const { return is_upright_ ? Point{-way.y, way.x} : way; }

  Steering steering_;
  bool is_upright_;
  Axis horizontal_{action::left, action::right};
  Axis vertical_{action::up, action::down};
  Axis throttle_{slower_action(steering_), faster_action(steering_)};
  std::optional<Angle> aim_;     // Where a stick or a drag points.
  std::optional<Angle> course_;  // The step that stood for `aim_` in the last tick.
  bool levels_out_ = false;      // Keys or a drag steered last, so letting go means "straight on".
  std::optional<Point> drag_anchor_;  // What a drag is measured from.
  Point drag_tip_;
};

}  // namespace quartet::quantum
