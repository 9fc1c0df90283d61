#include "games/bricks/layout_file.h"

#include <algorithm>
#include <optional>

#include "text/unicode.h"
#include "text/words.h"

namespace quartet::bricks {
namespace {

constexpr int most_layout_rows = rows - 1;  // A block in the last row would end the game.

// Splits a line into cells, as views into `text`. An empty field gives an empty view. In a line
// with commas or semicolons, a tab is only padding.
std::vector<std::string_view> cells_in(std::string_view text) {
  const bool is_csv = text.find_first_of(",;") != std::string_view::npos;
  std::vector<std::string_view> cells;
  for (std::size_t start = 0; start <= text.size();) {
    const auto end = std::min(text.find_first_of(is_csv ? ",;" : "\t", start), text.size());
    const auto words = split_words(text.substr(start, end - start));
    if (words.empty()) cells.push_back(text.substr(start, 0));
    cells.insert(cells.end(), words.begin(), words.end());
    start = end + 1;
  }
  return cells;
}

// A spreadsheet may quote a number, or write 5 as 5.0.
std::optional<int> number_in(std::string_view cell) {
  if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
    cell = cell.substr(1, cell.size() - 2);
  if (cell.empty() || cell == ".") return 0;
  const auto point = std::min(cell.find('.'), cell.size());
  if (cell.find_first_not_of('0', point + 1) != std::string_view::npos) return std::nullopt;
  const auto number = parse_integer(cell.substr(0, point), 0, toughest_block);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

// Blank lines, comments and Excel's "sep=" line are not rows, but a line of only separators is. A
// comment must start with "# ", so that a spreadsheet's "#N/A" is reported as an error.
bool is_row(std::string_view text, bool is_tabbed) {
  if (trim(text).empty()) return is_tabbed && text.find('\t') != std::string_view::npos;
  return !text.starts_with("# ") && !ascii_lower(text).starts_with("sep=");
}

Result<> read_row(const Line& line, int row, Blocks& blocks) {
  for (int column = 0; const std::string_view cell : cells_in(line.text)) {
    const auto number = number_in(cell);
    if (!number) {
      return fail_at(line, cell,
                     fmt::format("a block's number is a whole one from 0 to {}, not {}",
                                 toughest_block, quote(cell)));
    }
    if (!cell.empty() && column >= columns)
      return fail_at(line, cell, fmt::format("this row is too long; a row has {} cells", columns));
    if (!cell.empty() && row >= most_layout_rows)
      return fail_at(line, cell, fmt::format("a layout has at most {} rows", most_layout_rows));
    if (*number > 0) blocks[index_of({column, row})] = static_cast<std::uint8_t>(*number);
    ++column;
  }
  return {};
}

}  // namespace

Result<Blocks> parse_layout(const TextFile& file) {
  return parse_file(file, [](const std::vector<Line>& lines) -> Result<Blocks> {
    Blocks blocks(columns * rows);
    const bool is_tabbed = std::ranges::any_of(lines, [](const Line& line) {
      return trim(line.text).find('\t') != std::string_view::npos;
    });
    for (int row = 0; const Line& line : lines) {
      if (!is_row(line.text, is_tabbed)) continue;
      if (auto read = read_row(line, row++, blocks); !read) return pass_on(read);
    }
    if (std::ranges::max(blocks) == 0) return fail_at(1, 1, "the layout has no block");
    return blocks;
  });
}

}  // namespace quartet::bricks
