#pragma once

#include <optional>
#include <utility>

#include "core/ticks.h"

namespace quartet {

/// How many ticks a rewind goes back on each tick. The stride grows the longer the key is held.
int rewind_stride(int held_ticks);

/// Works out where a run that is going backwards should be on each tick.
class Rewinding {
 public:
  /// Goes back faster and faster, for as long as a key is held.
  static Rewinding held() { return {std::nullopt, false}; }
  static Rewinding glide_to(Ticks tick) { return {tick, false}; }
  static Rewinding jump_to(Ticks tick) { return {tick, true}; }

  bool is_held() const { return !goal_; }

  struct Step {
    Ticks tick = 0;
    bool clicks = false;   ///< The sound of rewinding is due.
    bool arrives = false;  ///< A glide or a jump has reached its tick.
  };
  Step step_from(Ticks now);

 private:
  Rewinding(std::optional<Ticks> goal, bool jumps) : goal_(goal), jumps_(jumps) {}

  std::optional<Ticks> goal_;
  bool jumps_;
  int held_ticks_ = 0;
};

}  // namespace quartet
