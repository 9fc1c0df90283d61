#pragma once

#include <chrono>
#include <cstdint>

namespace quartet {

using Microseconds = std::chrono::microseconds;

/// Turns real time, in portions of any size, into 60 ticks a second.
class TickClock {
 public:
  /// Returns how many ticks are now due. A stall counts as one: nobody could play a burst.
  int advance(Microseconds elapsed);

  Microseconds until_next_tick() const;

 private:
  std::int64_t owed_ = 0;  // In millionths of a tick.
};

}  // namespace quartet
