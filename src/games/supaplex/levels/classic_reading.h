#pragma once

#include <string_view>

#include "games/supaplex/levels/level_set.h"

namespace quartet::supaplex::classic {

/// Whether the file is no text, and so can only be a classic file or a foreign one.
bool is_binary(std::string_view bytes);
/// True for a classic file, though perhaps a damaged one.
bool resembles_classic_file(std::string_view bytes);
/// True for an MPX file, or one that starts with a level that has a Murphy and a readable title.
bool is_plainly_a_level(std::string_view bytes);

/// Reads an SP or MPX file or a level set.
Result<LevelSet> read_binary(std::string_view bytes);

/// DEMO0.BIN and its like: a level's number, inputs and an end mark.
bool is_old_demo(std::string_view bytes);
Result<Level> read_old_demo(std::string_view bytes, const LevelSet& set);

}  // namespace quartet::supaplex::classic
