#pragma once

#include <optional>
#include <string>

#include "games/supaplex/files/level.h"
#include "ui/context.h"

namespace quartet::supaplex {

/// Exports the level as a file for the player to keep.
void export_level(Context& context, const Level& level);

/// Adds the file to the player's levels, unless the very same level is there, and returns its
/// stored name. On failure, shows a notice and returns nullopt.
std::optional<std::string> import_level(Context& context, const TextFile& file);

}  // namespace quartet::supaplex
