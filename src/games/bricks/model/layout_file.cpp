#include "games/bricks/model/layout_file.h"

#include <algorithm>
#include <optional>

#include "text/pasted.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::bricks {
namespace {

constexpr int most_layout_rows = rows - 1;  // A block in the last row would end the game.

std::string_view unquoted(std::string_view cell) {
  const bool is_quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
  return is_quoted ? cell.substr(1, cell.size() - 2) : cell;
}

// Splits a line into cells, as views into `text`, at spaces and at separators outside quotes. An
// empty field gives an empty view.
std::vector<std::string_view> split_cells(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> cells;
  std::size_t start = 0;
  bool in_quotes = false;
  for (std::size_t end = 0; end <= text.size(); ++end) {
    if (end < text.size()) {
      if (text[end] == '"') in_quotes = !in_quotes;
      if (in_quotes || separators.find(text[end]) == std::string_view::npos) continue;
    }
    const auto words = split_words(text.substr(start, end - start));
    if (words.empty()) cells.push_back(text.substr(start, 0));
    cells.insert(cells.end(), words.begin(), words.end());
    start = end + 1;
  }
  return cells;
}

// Whether the cell has no comma, or just the decimal comma of a whole number, as in 5,0.
bool has_no_separating_comma(std::string_view cell) {
  cell = unquoted(cell);
  const auto comma = cell.find(',');
  const auto is_made_of = [](std::string_view part, std::string_view characters) {
    return !part.empty() && part.find_first_not_of(characters) == std::string_view::npos;
  };
  return comma == std::string_view::npos || (is_made_of(cell.substr(0, comma), "0123456789") &&
                                             is_made_of(cell.substr(comma + 1), "0"));
}

// Where 5.0 is written 5,0, a spreadsheet separates cells with semicolons or tabs. In any other
// line with commas, they separate, and a tab is only padding.
std::vector<std::string_view> cells_in(std::string_view text) {
  const bool has_semicolon = text.find(';') != std::string_view::npos;
  const bool has_tab = trim(text).find('\t') != std::string_view::npos;
  auto cells = split_cells(text, has_semicolon ? ";" : "\t");
  const bool is_split =
      text.find(',') == std::string_view::npos ||
      ((has_semicolon || has_tab) && std::ranges::all_of(cells, has_no_separating_comma));
  return is_split ? cells : split_cells(text, ",;");
}

// A spreadsheet may quote a number, or write 5 as 5.0 or 5,0.
std::optional<int> number_in(std::string_view cell) {
  cell = unquoted(cell);
  if (cell.empty() || cell == ".") return 0;
  const auto point = std::min(cell.find_first_of(".,"), cell.size());
  if (cell.find_first_not_of('0', point + 1) != std::string_view::npos) return std::nullopt;
  const auto number = parse_integer(cell.substr(0, point), 0, toughest_block);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

// Blank lines, comments and Excel's "sep=" line are not rows, but a line of only separators is.
bool is_row(std::string_view text, bool is_tabbed) {
  if (trim(text).empty()) return is_tabbed && text.find('\t') != std::string_view::npos;
  return !has_comment_mark(text) && !ascii_lower(trim(text)).starts_with("sep=");
}

Result<> read_row(const Line& line, int row, Blocks& blocks) {
  for (int column = 0; const std::string_view cell : cells_in(line.text)) {
    const auto number = number_in(cell);
    if (!number) {
      return fail_at(line, cell, "a block's number is a whole one from 0 to {}, not {}",
                     toughest_block, quote(cell));
    }
    if (!cell.empty() && column >= columns)
      return fail_at(line, cell, "this row is too long; a row has {} cells", columns);
    if (!cell.empty() && row >= most_layout_rows)
      return fail_at(line, cell, "a layout has at most {} rows", most_layout_rows);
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
      return !has_comment_mark(line.text) && trim(line.text).find('\t') != std::string_view::npos;
    });
    for (int row = 0; const Line& line : lines) {
      if (!is_row(line.text, is_tabbed)) continue;
      if (auto read = read_row(line, row++, blocks); !read) return pass_on(read);
    }
    if (std::ranges::max(blocks) == 0) return fail_at(1, 1, "the layout has no block");
    return blocks;
  });
}

bool resembles_layout_row(std::string_view line) {
  std::vector<std::string_view> cells = cells_in(line);
  std::erase(cells, "");
  const auto numbers = std::ranges::count_if(
      cells, [](std::string_view cell) { return number_in(cell).has_value(); });
  return numbers > 0 && 2 * numbers >= std::ssize(cells);
}

}  // namespace quartet::bricks
