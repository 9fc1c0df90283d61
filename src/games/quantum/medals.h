#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/ticks.h"
#include "games/quantum/rules/trials.h"

namespace quartet::quantum {

enum class Medal : std::uint8_t { bronze, silver, gold };
inline constexpr std::array medals{Medal::bronze, Medal::silver, Medal::gold};

/// The slowest time that earns the medal. `trial` counts from 1.
constexpr Ticks time_for(Medal medal, int trial) {
  // In seconds. docs/balance.md says which runs they are taken from.
  constexpr std::array<std::array<int, medals.size()>, trials.size()> times{{
      {60, 45, 39},
      {68, 45, 39},
      {57, 45, 40},
      {46, 38, 36},
      {64, 45, 41},
      {62, 51, 45},
      {52, 45, 38},
      {72, 54, 46},
      {74, 45, 41},
      {49, 44, 39},
  }};
  return Ticks{times[trial - 1][static_cast<int>(medal)]} * ticks_per_second;
}

constexpr std::optional<Medal> medal_for(Ticks time, int trial) {
  std::optional<Medal> best;
  for (const Medal medal : medals) {
    if (time <= time_for(medal, trial)) best = medal;
  }
  return best;
}

}  // namespace quartet::quantum
