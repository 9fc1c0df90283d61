#pragma once

#include <cstdint>

namespace quartet {

/// A count of fixed time steps. The rules know no other time.
using Ticks = std::int64_t;

/// The rate of screens and effects, and of every rule set that does not choose its own.
inline constexpr int ticks_per_second = 60;
/// Time between two ticks is counted in these. A microsecond is `ticks_per_second` of them.
inline constexpr int subticks_per_tick = 1'000'000;
inline constexpr Ticks ticks_per_hour = Ticks{3600} * ticks_per_second;

inline constexpr std::int64_t seconds_per_day = 86'400;
/// The end of the year 9999, in Unix time. A clock that is set later counts as this.
inline constexpr std::int64_t last_date = 253'402'300'799;

/// The largest tick count that a file may hold: far from overflow, and exact in any JSON reader.
inline constexpr Ticks max_run_ticks = Ticks{1} << 53U;

/// Takes one tick off a timer, which stops at zero.
constexpr void count_down(int& ticks) {
  if (ticks > 0) --ticks;
}

}  // namespace quartet
