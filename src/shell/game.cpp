#include "shell/game.h"

namespace quartet {

std::uint32_t fresh_seed(const Host& host) { return static_cast<std::uint32_t>(host.now()); }

Result<int> SetupOptions::first_level(int last) const {
  const int number = level.value_or(1);
  if (number < 1 || number > last)
    return fail("--level: there are levels 1 to {}, not {}", last, number);
  return number;
}

}  // namespace quartet
