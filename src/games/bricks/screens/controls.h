#pragma once

#include <optional>

#include "games/bricks/rules/state.h"
#include "games/bricks/view/places.h"
#include "input/latch.h"
#include "shell/play/game_controls.h"

namespace quartet::bricks {

inline constexpr Action shoot_action{"shoot"};
inline constexpr Action recall_action{"recall"};

/// Aims by keys, by a gamepad or by dragging.
class Controls : public GameControls {
 public:
  static const Bindings& bindings();

  void on_action(ActionEvent event) override;
  /// Returns whether the player has tapped the score, to pause.
  bool on_pointer(PointerEvent event, const State& state, const Places& places);
  /// Forgets a drag whose end will not be seen, because another screen has taken the pointer.
  void cancel_drag() { drag_.reset(); }
  /// The input for the tick that follows `state`. Call once a tick.
  Input take(const State& state);
  InputCode next_input(const Simulation& simulation, int player) override;
  void reset(const Run& /*run*/) override { *this = {}; }

  void turn_to(Angle aim) { aim_ = aim; }
  /// The aim to show. Nothing while letting go would not shoot.
  std::optional<Angle> aim() const { return aiming_ ? std::optional(aim_) : std::nullopt; }

 private:
  void turn_by_keys();
  void follow_drag(const State& state);

  // Its points are measured from the field's top left.
  struct Drag {
    Point start;
    Point now;
    bool is_tap = false;  // The drag began on the score or the magnet, and is not yet pulled.
  };

  static constexpr Action fine_left{"fine_left"};
  static constexpr Action fine_right{"fine_right"};

  Angle aim_ = straight_up;
  bool aiming_ = true;
  Axis coarse_{action::right, action::left};
  Axis fine_{fine_right, fine_left};
  Latch slow_;
  int turning_ticks_ = 0;
  std::optional<Drag> drag_;
  Input pending_;
};

}  // namespace quartet::bricks
