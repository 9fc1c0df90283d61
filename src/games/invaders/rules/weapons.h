#pragma once

#include <optional>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// Drones fly this far to each side of their fighter, in px.
inline constexpr int drone_reach = 32;

/// The bonus ship's weapon, while the fighter has one.
std::optional<Power> weapon_of(const Fighter& fighter);
/// A heavy weapon kills several aliens with a shot, and takes longer to reload.
constexpr bool is_heavy(Power weapon) {
  return weapon == Power::blast || weapon == Power::rail || weapon == Power::arc;
}
int reload_ticks_of(const Fighter& fighter, const Tuning& tuning);

/// Fires the player's gun, and starts to reload it.
void fire(State& state, int player, Events& events);

}  // namespace quartet::invaders
