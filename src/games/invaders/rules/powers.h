#pragma once

#include <cstdint>

namespace quartet::invaders {

/// A timed power-up or penalty, gained by shooting a drop or the bonus ship.
enum class Power : std::uint8_t {
  twin_cannon,  ///< A weapon, from the bonus ship.
  // The bonuses among the drops.
  rapid_fire,
  shield,
  piercing,
  slow_swarm,
  // The penalties.
  slow_fighter,
  reversed,
  jammed,
  // The bonus ship's other weapons.
  spread,
  homing,
  blast,
  rail,
  wave,
  drones,
  arc,
};
constexpr Power last_value(Power /*unused*/) { return Power::arc; }

constexpr bool is_penalty(Power power) {
  return power >= Power::slow_fighter && power <= Power::jammed;
}
constexpr bool is_weapon(Power power) {
  return power == Power::twin_cannon || power >= Power::spread;
}

struct ActivePower {
  Power power = Power::twin_cannon;
  int ticks_left = 0;

  bool operator==(const ActivePower&) const = default;
  static void fields(auto& self, auto&& field) {
    field("power", self.power);
    field("ticks_left", self.ticks_left);
  }
};

}  // namespace quartet::invaders
