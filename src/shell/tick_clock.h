#pragma once

#include <chrono>
#include <cstdint>

namespace quartet {

using Microseconds = std::chrono::microseconds;

/// Turns real time, in portions of any size, into 60 ticks a second.
class TickClock {
 public:
  /// Returns how many ticks are now due. A stall counts as one tick, as a burst is unplayable.
  int advance(Microseconds elapsed);

  Microseconds until_next_tick() const;
  /// How far the present tick has got, out of `subticks_per_tick`.
  int subtick() const { return static_cast<int>(owed_); }

 private:
  std::int64_t owed_ = 0;  // In subticks.
};

}  // namespace quartet
