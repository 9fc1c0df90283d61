#pragma once

#include <optional>
#include <utility>

#include "core/ticks.h"

namespace quartet {

/// Works out where a run that is going backwards should be on each tick.
class Rewinding {
 public:
  /// Goes back, faster and faster, until `release`.
  void hold() { held_ticks_ = 0; }
  /// Returns whether it was held.
  bool release() { return std::exchange(held_ticks_, std::nullopt).has_value(); }
  /// These two rewind with no key held, and stop at `tick`.
  void glide_to(Ticks tick) { goal_ = Goal{tick, /*at_once=*/false}; }
  void jump_to(Ticks tick) { goal_ = Goal{tick, /*at_once=*/true}; }

  bool is_on() const { return held_ticks_ || goal_; }

  struct Step {
    Ticks tick = 0;
    bool clicks = false;   ///< It is time for the sound of rewinding.
    bool arrives = false;  ///< A glide or a jump has reached its tick.
  };
  Step step_from(Ticks now);

 private:
  struct Goal {
    Ticks tick = 0;
    bool at_once = false;
  };

  std::optional<int> held_ticks_;
  std::optional<Goal> goal_;
};

}  // namespace quartet
