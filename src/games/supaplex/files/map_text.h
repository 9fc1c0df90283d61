#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text_file.h"

namespace quartet::supaplex {

/// Whether the text holds only glyphs, in either letter case, and spaces.
bool is_map_row(std::string_view text);

/// Parses a map from all the lines of a level file that are not `key: value` entries, including
/// blank lines. The rows that it returns have standard glyphs, equal lengths and exactly one hero.
Result<std::vector<std::string>> parse_map(const std::vector<Line>& lines);

}  // namespace quartet::supaplex
