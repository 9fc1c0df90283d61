#pragma once

#include "model/game.h"

// Which runs may be ranked.

namespace quartet {

/// Does the work of `Game::deals`, given the start that the game deals for the same seed,
/// level and mode.
bool matches_deal(const Game& game, const Simulation& start, SimulationPtr dealt, RunFlags flags);

/// True if the run has a setup that `game` does not deal.
bool is_altered(const Replay& replay, const Game& game);
bool is_altered(const Run& run, const Game& game);
/// Whether the replay's run can enter a table and earn goals. A daily event cannot.
bool is_ranked(const Replay& replay, const Game& game);
/// Makes a stored run practice if it was altered, or is on a custom level.
Run unranked_if_altered(Run run, const Game& game);

}  // namespace quartet
