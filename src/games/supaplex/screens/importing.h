#pragma once

// What happens to the classic files that the player drops or chooses.

#include "games/supaplex/files/packs.h"
#include "run/run.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Imports the files with a progress bar, and then sums up. `show_pack` gets the id of a pack that
/// they held.
Go import_files(Context& context, const LazyFiles& files,
                const std::function<void(const std::string&)>& show_pack);

/// A demo for a level of the player's packs joins that level, and plays in the viewer. Any other is
/// played as a level. Returns nullopt unless the file holds one level with a demo.
std::optional<Go> open_demo_file(Context& context, const TextFile& dropped);

/// Imports the file, and tells the player how that went.
std::optional<Pack> keep_pack(Context& context, const TextFile& file);

/// A run of a classic file that has just been opened: on the level of that number, or else on the
/// first that is not won. A set of levels, or a file that is too large for a save to carry, is
/// imported too. See `read_levels` for `companion`.
Run run_from_classic_file(Context& context, const TextFile& file,
                          const std::optional<TextFile>& companion, std::optional<int> number);

}  // namespace quartet::supaplex
