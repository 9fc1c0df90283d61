#pragma once

#include <string>

#include "games/supaplex/rules/state.h"
#include "text/language.h"
#include "text/text_file.h"

namespace quartet::supaplex {

struct Level {
  Setup setup;
  std::string author;
  std::string solution;  ///< A move string; empty if the file has none.

  bool operator==(const Level&) const = default;
};

/// Reads a level file. An error names the file, the line, the column and the cause.
Result<Level> parse_level(const TextFile& file);

/// Returns the text of a level file that `parse_level` reads back as this level.
std::string print_level(const Level& level);

/// The level's title in that language, or else its default title, which may be empty.
const std::string& title_in(const Setup& setup, Language language);

}  // namespace quartet::supaplex
