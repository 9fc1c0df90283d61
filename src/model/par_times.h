#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/ticks.h"

namespace quartet {

enum class Medal : std::uint8_t { bronze, silver, gold };
inline constexpr std::array medals{Medal::bronze, Medal::silver, Medal::gold};

/// The slowest time that earns each medal.
struct ParTimes {
  std::array<Ticks, medals.size()> ticks{};

  constexpr Ticks of(Medal medal) const { return ticks[static_cast<std::size_t>(medal)]; }
  /// The best medal that the time earns.
  constexpr std::optional<Medal> medal_for(Ticks time) const {
    std::optional<Medal> best;
    for (const Medal medal : medals) {
      if (time <= of(medal)) best = medal;
    }
    return best;
  }
};

}  // namespace quartet
