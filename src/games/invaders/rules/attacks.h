#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// What the boss's attacks are made of.

struct AttackPlan {
  std::optional<BossPart::Kind> parts;  ///< What it is fired from. With none, it is the eye.
  int period_ticks = 0;                 ///< The time between two rounds. Beams have none.
  int length_ticks = 100;
  int drift = 0;  ///< How fast the boss flies across the field meanwhile.

  bool uses_beams() const { return period_ticks == 0; }
};

AttackPlan plan_of(Attack attack);

/// Two attacks for each of the three phases. In every fit the first and the last need the turrets,
/// and the fourth the hangars.
std::array<Attack, 6> attacks_of(Fit fit);

/// The shots of an attack's round, counted from 0, when it is fired from `muzzle` at `target`.
std::vector<Shot> shots_of(Attack attack, int round, Point muzzle, Point target);

}  // namespace quartet::invaders
