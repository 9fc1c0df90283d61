#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "core/ticks.h"
#include "ui/painter.h"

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

/// One that is not won yet is a dark shape.
void draw_medal(Canvas& canvas, Point centre, Medal medal, bool is_won = true);
/// The three medals with their times, in a row. Those that `time` earns are ticked.
void draw_par_times(const Painter& painter, Rect row, const ParTimes& par,
                    std::optional<Ticks> time, const std::function<std::string(Ticks)>& format);

}  // namespace quartet
