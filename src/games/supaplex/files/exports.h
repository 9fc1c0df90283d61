#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/supaplex/files/level.h"

// The files that the game hands to the player. Unlike `convert`, these make a level fit where that
// changes nothing in play: a small board is walled in to 60×24, a title is cut to what DOS can
// show, and the author signs the demo.

namespace quartet::supaplex {

enum class ExportFormat : std::uint8_t { text, sp, mpx };

/// The file is named after the level's title in that language.
Result<TextFile> export_of(const Level& level, ExportFormat format, Language language);
/// An SP file if the level can be one, and otherwise MPX.
Result<TextFile> demo_export_of(const Level& level, Language language);

/// Classic levels, with their demos.
Result<TextFile> mpx_set_of(const std::vector<Level>& levels);
/// The original's own format, which has exactly 111 levels and no demos.
Result<TextFile> original_set_of(const std::vector<Level>& levels);

}  // namespace quartet::supaplex
