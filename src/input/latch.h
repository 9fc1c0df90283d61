#pragma once

#include <utility>

#include "input/bindings.h"

namespace quartet {

/// The state of one action, sampled once a tick. It is on while held, and for at least one tick
/// after a press, so that a quick tap is never lost.
class Latch {
 public:
  void on(ActionEvent event) {
    held_ = event.phase != ActionEvent::Phase::released;
    pressed_ = pressed_ || event.is_press();
  }

  /// Call once a tick.
  bool take() { return std::exchange(pressed_, false) || held_; }
  bool held() const { return held_; }

 private:
  bool held_ = false;
  bool pressed_ = false;
};

/// Two opposite actions. While both are held, the one pressed last wins.
class Axis {
 public:
  constexpr Axis(Action less, Action more) : less_action_(less), more_action_(more) {}

  void on(ActionEvent event) {
    if (event.action != less_action_ && event.action != more_action_) return;
    const int way = event.action == more_action_ ? 1 : -1;
    (way > 0 ? more_ : less_).on(event);
    if (event.is_press()) newest_ = way;
  }

  /// -1, 0 or 1. Call once a tick.
  int take() {
    const int less = less_.take() ? 1 : 0;
    const int more = more_.take() ? 1 : 0;
    return less + more == 2 ? newest_ : more - less;
  }

 private:
  Action less_action_;
  Action more_action_;
  Latch less_;
  Latch more_;
  int newest_ = 0;
};

}  // namespace quartet
