#pragma once

#include "games/supaplex/levels/level.h"
#include "model/setup_options.h"
#include "run/replay.h"

namespace quartet::supaplex {

struct Conversion {
  std::string bytes;
  std::vector<std::string> left_out;  ///< What the format has no place for.
};

/// The source may also be a replay. The format is the one that the extension of `target` names, and
/// `date` is for a new replay.
Result<Conversion> convert_levels(const SetupOptions& source, const std::string& target,
                                  std::int64_t date);

/// Puts the levels of all the sources, in order, into one MPX file or level set. A level set leaves
/// their demos out. An error in a source names its file.
Result<Conversion> join_levels(const std::vector<SetupOptions>& sources, const std::string& target);

/// The level's demo or solution, as a replay with that date.
Result<Replay> replay_of(const Level& level, std::int64_t date);

}  // namespace quartet::supaplex
