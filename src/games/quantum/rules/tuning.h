#pragma once

#include "core/fields.h"

namespace quartet::quantum {

inline constexpr int most_lives = 9;  ///< Under any rules.

/// The switches that differ between versions of the rules. The defaults are those of rules 1.
struct Tuning {
  /// Generates the jungle, with its set pieces and trials, in place of scattered obstacles. The
  /// jungle's field starts below the HUD's strip.
  bool has_jungle = false;
  bool rewards_daring = false;
  /// The first sector opens with an empty runway, which the ship does not leave until it is flown.
  bool has_runway = false;
  bool has_slow_zones = false;  ///< In place of barriers.
  /// At top speed, "faster" buys a burst, for this much fuel a px/s. With 0 there is no boost.
  int boost_price = 0;
  int trial_fuel_pitch = 2;  ///< A trial has a can of fuel every so many chunks. It is even.
  int life_percent = 7;      ///< How many of the first sector's bonuses are lives.
  int life_limit = most_lives;
  bool trades_spare_lives = false;  ///< A life beyond the limit gives fuel instead.

  bool has_boost() const { return boost_price > 0; }

  bool operator==(const Tuning&) const = default;
  static void fields(auto& self, auto&& field) {
    field("has_jungle", self.has_jungle);
    field("rewards_daring", self.rewards_daring);
    field("has_runway", self.has_runway, Since{3});
    field("has_slow_zones", self.has_slow_zones, Since{3});
    field("boost_price", self.boost_price, Since{3});
    field("trial_fuel_pitch", self.trial_fuel_pitch, Since{3});
    field("life_percent", self.life_percent, Since{3});
    field("life_limit", self.life_limit, Since{3});
    field("trades_spare_lives", self.trades_spare_lives, Since{3});
  }
};

}  // namespace quartet::quantum
