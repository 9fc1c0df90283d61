#pragma once

#include <string>
#include <string_view>

#include "core/result.h"
#include "core/ticks.h"

namespace quartet {

/// "1:05.3", and from one hour on "1:02:03".
std::string format_duration(Ticks ticks, int tick_rate = ticks_per_second);

/// "2026-12-25", for a count of days since 1970.
std::string format_day(int day);
/// Reads what `format_day` writes.
Result<int> parse_day(std::string_view text);

/// The gap between two times. One under a tenth of a second gets hundredths, so that it is not
/// zero.
std::string format_margin(Ticks ticks, int tick_rate);

}  // namespace quartet
