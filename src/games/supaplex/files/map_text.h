#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text_file.h"

namespace quartet::supaplex {

/// Whether the text holds nothing but glyphs, in either letter case, and spaces.
bool is_map_row(std::string_view text);

/// Turns the lines of a level file that are not keys, blank ones included, into rows of plain
/// glyphs of one length with exactly one hero.
Result<std::vector<std::string>> parse_map(const std::vector<Line>& lines);

}  // namespace quartet::supaplex
