#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace quartet {

/// The name, without ".json", under which records of that version of the rules are stored:
/// "scores" for rules 1, and then "scores.rules-2".
inline std::string versioned_name(std::string_view name, int rules) {
  return rules == 1 ? std::string(name) : fmt::format("{}.rules-{}", name, rules);
}

}  // namespace quartet
