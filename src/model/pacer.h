#pragma once

#include <algorithm>
#include <cstdint>

#include "core/ticks.h"
#include "store/settings.h"

namespace quartet {

/// Runs a rule set at its own tick rate, and a view's effects at 60 ticks a second, by a screen's
/// clock.
class Pacer {
 public:
  explicit Pacer(int tick_rate) : tick_rate_(tick_rate) {}

  /// Lets time run up to `subtick` within the screen's present tick, at `speed` percent, and calls
  /// the two functions as their ticks fall due. `subticks_per_tick` ends the screen's tick.
  void run_until(int subtick, int speed, const auto& tick_rules, const auto& tick_effects) {
    const std::int64_t passed = std::int64_t{std::max(0, subtick - subtick_)} * speed;
    subtick_ = std::max(subtick_, subtick) % subticks_per_tick;
    rules_owed_ += passed * tick_rate_;
    effects_owed_ += passed * ticks_per_second;
    while (std::max(rules_owed_, effects_owed_) >= one_tick) {
      if (take_tick(rules_owed_)) tick_rules();
      if (take_tick(effects_owed_)) tick_effects();
    }
  }

  /// How much of the time until the rules' next tick has passed, from 0 to 1.
  float progress() const { return static_cast<float>(rules_owed_) / static_cast<float>(one_tick); }

 private:
  static constexpr std::int64_t one_tick =
      std::int64_t{subticks_per_tick} * ticks_per_second * full_speed;

  static bool take_tick(std::int64_t& owed) {
    if (owed < one_tick) return false;
    owed -= one_tick;
    return true;
  }

  int tick_rate_;
  int subtick_ = 0;
  std::int64_t rules_owed_ = 0;
  std::int64_t effects_owed_ = 0;
};

}  // namespace quartet
