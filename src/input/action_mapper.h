#pragma once

#include <map>
#include <optional>
#include <vector>

#include "input/bindings.h"

namespace quartet {

/// Returns the empty `Action{}` if the key or button is not bound.
Action bound_to(const KeyEvent& event, const Bindings& bindings);
Action bound_to(const ButtonEvent& event, const Bindings& bindings);

/// Turns keys and buttons into actions, and remembers which are held.
class ActionMapper {
 public:
  std::optional<ActionEvent> map(const KeyEvent& event, const Bindings& bindings);
  std::optional<ActionEvent> map(const ButtonEvent& event, const Bindings& bindings);

  /// Converts a stick's movement into presses and releases of the four stick buttons. At most one
  /// of them is down at a time.
  std::vector<ButtonEvent> buttons_of(const StickEvent& event);

  /// Call once a tick. Repeats the newest held action, as a keyboard repeats a letter.
  std::optional<ActionEvent> tick();

  bool anything_held() const { return !held_.empty(); }

  /// Releases every held action. A key that is still physically down is ignored until it is pressed
  /// again.
  std::vector<ActionEvent> release_all();

 private:
  struct Source {
    int device = 0;  // A pad's number, or -1 for the keyboard.
    int code = 0;
    bool operator==(const Source&) const = default;
  };
  struct HeldControl {
    Source control;
    Action action;
  };

  std::optional<ActionEvent> press(Source control, Action action);
  std::optional<ActionEvent> release(Source control);

  std::vector<HeldControl> held_;  // Oldest first.
  std::map<int, std::optional<Button>> sticks_;
  int ticks_to_repeat_ = 0;
};

}  // namespace quartet
