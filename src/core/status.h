#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/ticks.h"

namespace quartet {

enum class Outcome : std::uint8_t { playing, won, lost };
constexpr Outcome last_value(Outcome /*unused*/) { return Outcome::lost; }

/// As files and summaries spell them, in the order of `Outcome`.
inline constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};
constexpr std::string_view name_of(Outcome outcome) {
  return outcome_names[static_cast<std::size_t>(outcome)];
}

/// The largest score that a file may hold.
inline constexpr std::int64_t max_score = std::int64_t{1} << 53U;

/// The part of a state that all games have in common.
struct Status {
  Ticks ticks = 0;
  Outcome outcome = Outcome::playing;
  int level = 0;
  std::int64_t score = 0;
  std::int64_t shots = 0;  ///< The fewer break a tie. 0 under rules that leave ties alone.

  bool operator==(const Status&) const = default;
};

}  // namespace quartet
