#pragma once

#include <string_view>

#include "games/bricks/rules/state.h"
#include "text/text_file.h"

namespace quartet::bricks {

/// Reads rows of numbers, as typed or as a spreadsheet saves them. An error names the file, the
/// line, the column and the cause.
Result<Blocks> parse_layout(const TextFile& file);

/// Whether at least half of the line's filled cells are blocks' numbers.
bool resembles_layout_row(std::string_view line);

}  // namespace quartet::bricks
