#include "platform/headless_host.h"

#include <fmt/chrono.h>

namespace quartet {

std::string HeadlessHost::local_time(std::int64_t date) const {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::gmtime(static_cast<std::time_t>(date)));
}

}  // namespace quartet
