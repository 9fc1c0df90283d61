#include "model/setup_options.h"

#include <fmt/ranges.h>
#include <ranges>

namespace quartet {

Result<int> SetupOptions::first_level(int last) const {
  const int number = level.value_or(1);
  if (number < 1 || number > last)
    return fail("--level: there are levels 1 to {}, not {}", last, number);
  return number;
}

Result<int> SetupOptions::version_of(const RulesInfo& info) const {
  if (!rules || rules == latest_rules) return info.latest_version;
  if (rules >= 1 && rules <= info.latest_version) return *rules;
  return fail("--rules: {} has no rules {}; the versions are: {}, latest", info.game, *rules,
              fmt::join(std::views::iota(1, info.latest_version + 1), ", "));
}

}  // namespace quartet
