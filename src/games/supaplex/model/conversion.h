#pragma once

#include "games/supaplex/levels/level.h"
#include "shell/level_tools.h"

namespace quartet::supaplex {

/// `LevelTools::convert`. The format is the one that the extension of `target` names.
Result<Conversion> convert_levels(const SetupOptions& source, const std::string& target,
                                  std::int64_t date);

/// The level's demo or solution, as a replay with that date.
Result<Replay> replay_of(const Level& level, std::int64_t date);

}  // namespace quartet::supaplex
