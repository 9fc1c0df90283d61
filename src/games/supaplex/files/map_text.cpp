#include "games/supaplex/files/map_text.h"

#include <algorithm>
#include <optional>
#include <ranges>

#include "games/supaplex/rules/grid.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

char plain_glyph(char typed) {
  switch (typed) {
    case ' ': return '.';
    case 'c': return 'C';
    case 'o': return 'O';
    case 'e': return 'E';
    case 'V': return 'v';
    default: return typed;
  }
}

bool is_glyph(char typed) { return cell_of(plain_glyph(typed)).has_value(); }

std::string_view without_trailing_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

int drawn_width(const Line& line) {
  return static_cast<int>(without_trailing_blanks(line.text).size());
}

Result<> check_glyphs(const Line& line) {
  std::string_view rest = without_trailing_blanks(line.text);
  while (!rest.empty() && is_glyph(rest.front())) rest.remove_prefix(1);
  if (!rest.empty()) {
    return fail_at(line, rest,
                   fmt::format("unknown glyph {}; the glyphs are . # : C O * E @ ^ > v < 8 6 2 4",
                               describe_character(decode_utf8(rest).front())));
  }
  if (drawn_width(line) > max_map_side) {
    return fail_at(line.number, max_map_side + 1,
                   fmt::format("a map is at most {} cells wide", max_map_side));
  }
  return {};
}

// Between drawn rows, a line of spaces counts as a row of empty cells if it is at least as wide as
// the map. Above and below them, where stray spaces are likelier, it must be exactly as wide. Other
// blank lines are dropped.
std::vector<Line> without_blank_lines(const std::vector<Line>& lines, int width) {
  const auto is_drawn = [](const Line& line) { return drawn_width(line) > 0; };
  const int first = std::ranges::find_if(lines, is_drawn)->number;
  const int last = std::ranges::find_if(lines | std::views::reverse, is_drawn)->number;
  std::vector<Line> rows;
  std::ranges::copy_if(lines, std::back_inserter(rows), [&](const Line& line) {
    const bool inside = line.number > first && line.number < last;
    const auto length = std::ssize(line.text);
    return is_drawn(line) || length == width || (inside && length > width);
  });
  return rows;
}

// If the rows differ in width, the error points at the odd one out: a long row among short rows, or
// a short row among long rows.
Result<> check_widths(const std::vector<Line>& rows, int width) {
  const auto is_short = [&](const Line& row) { return std::ssize(row.text) < width; };
  const auto short_row = std::ranges::find_if(rows, is_short);
  if (short_row == rows.end()) return {};
  const int short_width = drawn_width(*short_row);
  if (2 * std::ranges::count_if(rows, is_short) <= std::ssize(rows)) {
    return fail_at(
        short_row->number, short_width + 1,
        fmt::format("this row is short: {} cells, in a map {} wide", short_width, width));
  }
  return fail_at(std::ranges::max_element(rows, {}, drawn_width)->number, short_width + 1,
                 fmt::format("this row is long: {} cells, where line {} has {}", width,
                             short_row->number, short_width));
}

Result<> check_hero(const std::vector<Line>& rows) {
  std::optional<int> hero_line;
  for (const Line& row : rows) {
    for (auto at = row.text.find('@'); at != std::string::npos; at = row.text.find('@', at + 1)) {
      if (hero_line) {
        return fail_at(row.number, static_cast<int>(at) + 1,
                       fmt::format("a second hero; the first '@' is on line {}", *hero_line));
      }
      hero_line = row.number;
    }
  }
  if (!hero_line) return fail_at(rows.front().number, 1, "the map has no hero; put one '@' on it");
  return {};
}

}  // namespace

bool is_map_row(std::string_view text) { return std::ranges::all_of(trim(text), is_glyph); }

Result<std::vector<std::string>> parse_map(const std::vector<Line>& lines) {
  int width = 0;
  for (const Line& line : lines) {
    if (auto checked = check_glyphs(line); !checked) return pass_on(checked);
    width = std::max(width, drawn_width(line));
  }
  if (width == 0) return fail_at(lines.empty() ? 1 : lines.back().number, 1, "there is no map");

  const std::vector<Line> rows = without_blank_lines(lines, width);
  if (std::ssize(rows) > max_map_side) {
    return fail_at(rows[max_map_side].number, 1,
                   fmt::format("a map is at most {} rows high", max_map_side));
  }
  if (auto checked = check_widths(rows, width); !checked) return pass_on(checked);
  if (auto checked = check_hero(rows); !checked) return pass_on(checked);

  std::vector<std::string> map;
  for (const Line& row : rows) {
    std::string& glyphs = map.emplace_back(without_trailing_blanks(row.text));
    glyphs.resize(width, ' ');
    std::ranges::transform(glyphs, glyphs.begin(), plain_glyph);
  }
  return map;
}

}  // namespace quartet::supaplex
