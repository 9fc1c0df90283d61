#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/supaplex/levels/level.h"
#include "games/supaplex/levels/level_set.h"

// The files that the game and `convert` write. A level is made to fit its format where that changes
// nothing in play: a small board is walled in to 60×24, and a title is put in the original's
// capitals.

namespace quartet::supaplex {

enum class ExportFormat : std::uint8_t { text, sp, mpx, original_set };

/// Fails if the format cannot hold the levels, or if the file would not read back. Text and SP hold
/// one level.
Result<std::string> write_levels(LevelSet set, ExportFormat format);

/// The title as the original's font can show it. It may be too long for a footer.
std::string original_title_of(const Level& level);

// In these exports the author also signs the demo.

/// The file is named after the level's title in that language.
Result<TextFile> export_of(const Level& level, ExportFormat format, Language language);
/// An SP file if the level can be one, and otherwise MPX.
Result<TextFile> demo_export_of(const Level& level, Language language);

/// Classic levels, with their demos.
Result<TextFile> mpx_set_of(const std::vector<Level>& levels, std::string_view name);
/// The original's own format, which has exactly 111 levels and no demos.
Result<TextFile> original_set_of(const std::vector<Level>& levels, std::string_view set_name);

}  // namespace quartet::supaplex
