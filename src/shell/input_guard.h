#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "input/rebinding.h"
#include "shell/tick_clock.h"

namespace quartet {

/// Keeps input that was meant for one screen from acting on the next: the second half of a double
/// tap, and keys that are still being hammered when a game ends. Times are the host's uptime.
class InputGuard {
 public:
  /// A key or a button, or the place where a pointer or a finger came down.
  using Press = std::variant<Control, Point>;

  /// Returns whether the press may act. `is_back` is for Esc and the like, which a player may well
  /// press twice on purpose.
  bool admit(const Press& press, bool is_back, Microseconds now);
  bool admits_text(Microseconds now) const { return now >= hammering_until_; }
  Microseconds last_press_time() const { return last_press_time_; }

  /// The screen has changed because of the press that was last admitted.
  void on_change_by_player(Microseconds now);
  /// The change of screens also rescaled the picture, so a second tap is a double tap wherever it
  /// lands.
  void on_change_of_scale() { has_scale_changed_ = true; }
  /// A game that was played with these `bindings` has ended by itself.
  void on_end_of_play(const Bindings& bindings, Microseconds now);

 private:
  bool is_double_tap(const Press& press, Microseconds now) const;

  std::optional<Press> last_press_;
  Microseconds last_press_time_{};
  std::optional<Press> changing_press_;
  Microseconds change_time_{};
  bool has_scale_changed_ = false;
  std::vector<Control> play_controls_;
  Microseconds hammering_until_{};
};

}  // namespace quartet
