#pragma once

#include <optional>

#include "games/supaplex/files/progress.h"
#include "model/par_times.h"

namespace quartet::supaplex {

/// Only the levels that come with the game have them.
std::optional<ParTimes> par_times_of(const Setup& level);

/// The medal of the best win that had no help.
std::optional<Medal> medal_of(const Setup& level, const Progress& progress);

}  // namespace quartet::supaplex
