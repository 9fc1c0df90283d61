#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

/// An alien of a salvo charges for at most this long.
inline constexpr int longest_charge_ticks = 120;

/// Starts the level's next `Tactic` of each list when it is due. Escorts only dive.
void use_tactics(State& state);

}  // namespace quartet::invaders
