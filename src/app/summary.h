#pragma once

#include <nlohmann/json_fwd.hpp>

#include "shell/game.h"

namespace quartet {

/// What `sim` prints: the fields that all games have, and then the game's own.
nlohmann::ordered_json summary_of(const Game& game, const SetupOptions& setup,
                                  const Simulation& simulation);

}  // namespace quartet
