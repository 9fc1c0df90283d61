#pragma once

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// Between two levels comes the tally, and then the pick of an upgrade.

/// The interlude's last stretch, in which its panel closes. Its clock waits here for the picks.
inline constexpr int tally_closing_ticks = 20;
/// After this long, a player gets the card that they are on.
inline constexpr int longest_pick_ticks = 20 * ticks_per_second;

/// Gives each level its offer: an upgrade for surviving, and then one for scoring.
void deal_offers(std::vector<LevelPlan>& plans, Random& random);

/// Whether the cards are on the table, and the player has yet to take one.
bool is_picking(const State& state, int player);
/// Whether any player is.
bool is_picking(const State& state);

/// Runs a tick of the interlude. Returns true once it is over.
bool pass_interlude(State& state, Input input, Events& events);

}  // namespace quartet::invaders
