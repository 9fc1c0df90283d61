#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/supaplex/levels/level.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Called with the level as it was sent, if the player has just given it a title and an author.
using LabelKeeper = std::function<void(const Level&)>;

/// Hands the player the level as a file. It first asks for a title and an author if the level lacks
/// one, and for a classic level it asks the format.
Go export_level(Context& context, const Level& level, const LabelKeeper& keep_labels);

/// Hands the player the level as a link. A level that is too large for one is exported instead.
Go share_own_level(Context& context, const Level& level, const LabelKeeper& keep_labels);

/// Whether `import_level` should have the file: it is no replay and no set of levels.
bool is_one_level(const TextFile& file);

/// Adds the file to the player's levels, unless the very same level is there, and returns its
/// stored name. On failure, shows a notice and returns nullopt.
std::optional<std::string> import_level(Context& context, const TextFile& file);

}  // namespace quartet::supaplex
