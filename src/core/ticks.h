#pragma once

#include <cstdint>

namespace quartet {

/// A count of simulation steps: the only time that the rules know.
using Ticks = std::int64_t;

inline constexpr int ticks_per_second = 60;
inline constexpr Ticks ticks_per_hour = Ticks{3600} * ticks_per_second;

/// The most that a stored count may claim: far from overflow, and exact in any JSON reader.
inline constexpr Ticks max_run_ticks = Ticks{1} << 53U;

}  // namespace quartet
