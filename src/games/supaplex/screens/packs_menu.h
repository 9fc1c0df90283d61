#pragma once

#include <memory>
#include <optional>

#include "games/supaplex/files/packs.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Lists the level packs to open or remove, and imports any classic file that it is given.
std::unique_ptr<Screen> make_packs_menu(Context& context);

/// Imports the file, and tells the player how that went.
std::optional<Pack> keep_pack(Context& context, const TextFile& file);

/// A run of a classic file that has just been opened: on the level of that number, or else on the
/// first that is not won. A set of levels, or a file that is too large for a save to carry, is
/// imported too. See `read_levels` for `companion`.
Run run_from_classic_file(Context& context, const TextFile& file,
                          const std::optional<TextFile>& companion, std::optional<int> number);

}  // namespace quartet::supaplex
