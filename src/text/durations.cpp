#include "text/durations.h"
#include "text/unicode.h"
#include "text/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace quartet {

std::string format_duration(Ticks ticks, int tick_rate) {
  const Ticks seconds = ticks / tick_rate;
  if (seconds >= 3600) {
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
  const Ticks tenths = ticks % tick_rate * 10 / tick_rate;
  return fmt::format("{}:{:02}.{}", seconds / 60, seconds % 60, tenths);
}

std::string format_margin(Ticks ticks, int tick_rate) {
  if (10 * ticks >= tick_rate) return format_duration(ticks, tick_rate);
  return fmt::format("0:00.{:02}", 100 * ticks / tick_rate);
}

Result<int> parse_day(std::string_view text) {
  using namespace std::chrono;
  const auto number = [&](std::size_t start, std::size_t length) {
    const std::string_view digits = text.substr(std::min(start, text.size()), length);
    return static_cast<int>(parse_integer(digits, 1, 9999).value_or(0));
  };
  const sys_days date = year(number(0, 4)) / number(5, 2) / number(8, 2);
  const auto count = static_cast<int>(date.time_since_epoch().count());
  if (count < 0 || count > last_date / seconds_per_day || format_day(count) != text)
    return fail("expected a date such as 2027-01-31, not {}", quote(text));
  return count;
}

std::string format_day(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

}  // namespace quartet
