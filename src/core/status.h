#pragma once

#include <cstdint>

#include "core/ticks.h"

namespace quartet {

enum class Outcome : std::uint8_t { playing, won, lost };
constexpr Outcome last_value(Outcome /*unused*/) { return Outcome::lost; }

/// The most that a stored score may claim.
inline constexpr std::int64_t max_score = std::int64_t{1} << 53U;

/// What can be said about a state of any game.
struct Status {
  Ticks ticks = 0;
  Outcome outcome = Outcome::playing;
  int level = 0;
  std::int64_t score = 0;
};

}  // namespace quartet
