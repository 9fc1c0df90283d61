#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "games/supaplex/rules/state.h"
#include "input/bindings.h"
#include "shell/play/game_controls.h"

namespace quartet::supaplex {

inline constexpr Action save_action{"save"};
inline constexpr Action restart_action{"restart"};

/// Nothing for an action that is no direction.
std::optional<Direction> direction_of(Action wanted);

/// Every tap is one step, however busy the hero was. A direction that stays down goes on stepping.
class Controls : public GameControls {
 public:
  /// Longer than a move, or an unhurried tap would still be down when the next one could start.
  static constexpr int longest_tap_ticks = 12;

  static const Bindings& bindings();

  void on_action(ActionEvent event) override;
  /// The mouse's button acts as the key for whichever way the pointer is from the hero.
  void on_pointer(PointerEvent event);
  /// Where he is on the screen. Call it before each tick, and before `on_pointer`.
  void see_hero_at(Rect place) { hero_ = place; }
  /// The input for the tick that follows `state`. Call once a tick.
  Input take(const State& state);
  InputCode next_input(const Simulation& simulation) override;
  void reset() override { *this = {}; }

 private:
  struct HeldDirection {
    Direction direction;
    Ticks ticks = 0;
  };

  struct PointerHold {
    Point end;
    Ticks ticks = 0;
  };

  Input choose();
  std::optional<Direction> way_to(Point place) const;

  std::deque<Direction> taps_;
  std::vector<HeldDirection> held_;  // Oldest first.
  std::optional<PointerHold> pointer_hold_;
  Rect hero_;
};

}  // namespace quartet::supaplex
