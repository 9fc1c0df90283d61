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

/// Plays a classic file that has just been opened: the level of that number, or else the first that
/// is not won. A file of several levels is imported too.
std::unique_ptr<Screen> play_from_file(Context& context, const TextFile& file, const Pack& pack,
                                       std::optional<int> number);

}  // namespace quartet::supaplex
