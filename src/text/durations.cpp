#include "text/durations.h"

#include <fmt/format.h>

namespace quartet {

std::string format_duration(Ticks ticks) {
  const Ticks seconds = ticks / ticks_per_second;
  if (ticks >= ticks_per_hour) {
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }
  const Ticks tenths = ticks % ticks_per_second * 10 / ticks_per_second;
  return fmt::format("{}:{:02}.{}", seconds / 60, seconds % 60, tenths);
}

}  // namespace quartet
