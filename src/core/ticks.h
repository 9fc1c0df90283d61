#pragma once

#include <cstdint>

namespace quartet {

/// A count of simulation steps: the only time that the rules know.
using Ticks = std::int64_t;

inline constexpr int ticks_per_second = 60;
inline constexpr Ticks ticks_per_hour = Ticks{3600} * ticks_per_second;

inline constexpr std::int64_t seconds_per_day = 86'400;
/// The end of the year 9999, in Unix time.
inline constexpr std::int64_t last_date = 253'402'300'799;

/// The most that a stored count may claim: far from overflow, and exact in any JSON reader.
inline constexpr Ticks max_run_ticks = Ticks{1} << 53U;

/// One tick off a timer, which stops at zero.
constexpr void count_down(int& ticks) {
  if (ticks > 0) --ticks;
}

}  // namespace quartet
