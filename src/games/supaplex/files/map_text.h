#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text_file.h"

namespace quartet::supaplex {

/// Whether the text holds only glyphs, in either letter case, and spaces.
bool is_map_row(std::string_view text);

/// Drops the lines that start with "# " and are no rows. '#' is also a wall and a space an empty
/// cell, so a line that could be a row of this map is kept.
std::vector<Line> without_comments(const std::vector<Line>& lines);

/// Parses a map from the lines of a level file that are not entries or comments, including blank
/// lines. The rows that it returns have standard glyphs, equal lengths and exactly one hero.
Result<std::vector<std::string>> parse_map(const std::vector<Line>& lines);

}  // namespace quartet::supaplex
