#include "games/supaplex/levels/map_text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <ranges>
#include <utility>

#include "games/supaplex/rules/grid.h"
#include "text/pasted.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

std::string_view without_trailing_blanks(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

int drawn_width(const Line& line) {
  return static_cast<int>(without_trailing_blanks(line.text).size());
}

// What `line` holds from that cell on, for an error to point at.
std::string_view from_cell(const Line& line, std::size_t cell) {
  return std::string_view(line.text).substr(std::min(cell, line.text.size()));
}

// Whether a line that starts with "# " and is not all glyphs was meant as a row, whose mistake must
// be reported: it is about as wide as the map, and ends in a wall or has no more wrong characters
// than signs such as '#' and '.'.
bool is_mistyped_row(const Line& line, int width, const Alphabet& alphabet) {
  const std::u32string characters = decode_utf8(without_trailing_blanks(line.text));
  if (std::abs(std::ssize(characters) - width) > 1) return false;
  const auto is_wrong = [&](char32_t each) {
    return each >= 0x80 || alphabet.plain(static_cast<char>(each)) == 0;
  };
  const auto is_sign = [](char32_t each) {
    return std::u32string_view(U".#:*@^><").find(each) != std::u32string_view::npos;
  };
  return characters.back() == U'#' ||
         std::ranges::count_if(characters, is_wrong) <= std::ranges::count_if(characters, is_sign);
}

Result<> check_glyphs(const Line& line, const Alphabet& alphabet) {
  std::string_view rest = without_trailing_blanks(line.text);
  while (!rest.empty() && alphabet.plain(rest.front()) != 0) rest.remove_prefix(1);
  if (!rest.empty()) {
    return fail_at(line, rest, "unknown glyph {}; the glyphs are {}",
                   describe_character(decode_utf8(rest).front()), fmt::join(alphabet.glyphs, " "));
  }
  if (drawn_width(line) > alphabet.most_side) {
    return fail_at(line, from_cell(line, alphabet.most_side), "a map is at most {} cells wide",
                   alphabet.most_side);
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
    return fail_at(*short_row, from_cell(*short_row, short_width),
                   "this row is short: {} cells, in a map {} wide", short_width, width);
  }
  const Line& long_row = *std::ranges::max_element(rows, {}, drawn_width);
  return fail_at(long_row, from_cell(long_row, short_width),
                 "this row is long: {} cells, where line {} has {}", width, short_row->number,
                 short_width);
}

Result<> check_hero(const std::vector<Line>& rows) {
  std::optional<int> hero_line;
  for (const Line& row : rows) {
    for (auto at = row.text.find('@'); at != std::string::npos; at = row.text.find('@', at + 1)) {
      if (hero_line) {
        return fail_at(row, from_cell(row, at), "a second hero; the first '@' is on line {}",
                       *hero_line);
      }
      hero_line = row.number;
    }
  }
  if (!hero_line) return fail_at(rows.front().number, 1, "the map has no hero; put one '@' on it");
  return {};
}

}  // namespace

const Alphabet standard_alphabet{".#:CO*E@^>v<8624", max_map_side, max_map_side* max_map_side};

char Alphabet::plain(char typed) const {
  if (typed == ' ') return '.';
  const auto is_glyph = [&](char each) { return glyphs.find(each) != std::string_view::npos; };
  if (is_glyph(typed)) return typed;
  const char in_other_case = static_cast<char>(typed ^ ('a' ^ 'A'));
  const bool is_letter = (typed >= 'a' && typed <= 'z') || (typed >= 'A' && typed <= 'Z');
  return is_letter && is_glyph(in_other_case) ? in_other_case : '\0';
}

bool Alphabet::is_row(std::string_view text) const {
  return std::ranges::all_of(trim(text), [&](char typed) { return plain(typed) != 0; });
}

bool resembles_map_row(std::string_view text) {
  const auto is_glyph = [](char typed) { return standard_alphabet.plain(typed) != 0; };
  const auto spaces = std::ranges::count(text, ' ');
  const auto glyphs = std::ranges::count_if(text, is_glyph) - spaces;
  return 2 * glyphs >= std::ssize(text) - spaces &&
         text.find_first_of("#:*@") != std::string_view::npos;
}

std::vector<Line> take_comments(std::vector<Line>& lines, const Alphabet& alphabet) {
  const auto row_width = [&](const Line& line) {
    return alphabet.is_row(line.text) ? drawn_width(line) : 0;
  };
  int width = 0;
  for (const Line& line : lines) width = std::max(width, row_width(line));
  const auto is_full = [&](const Line& line) { return row_width(line) == width; };

  // The lines of the widest rows. A short line of glyphs among or next to them is a short row.
  int first = std::numeric_limits<int>::max();
  int last = 0;
  for (const Line& line : lines) {
    if (!is_full(line)) continue;
    first = std::min(first, line.number);
    last = line.number;
  }

  std::vector<Line> kept;
  std::vector<Line> comments;
  bool after_comment = false;
  const auto is_comment = [&](const Line& line) {
    if (!has_comment_mark(line.text)) return false;
    if (!alphabet.is_row(line.text)) return !is_mistyped_row(line, width, alphabet);
    if (std::ssize(line.text) >= width) return false;
    return line.number < first - 1 || line.number > last + 1 ||
           (after_comment && trim(line.text) == "#");
  };
  for (Line& line : lines) {
    after_comment = is_comment(line);
    (after_comment ? comments : kept).push_back(std::move(line));
  }
  lines = std::move(kept);
  return comments;
}

std::string unlike_a_row(std::string comment, int width, const Alphabet& alphabet) {
  while (alphabet.is_row(comment) ? std::ssize(comment) >= width
                                  : is_mistyped_row({.text = comment}, width, alphabet))
    comment += " ~";
  return comment;
}

Result<std::vector<std::string>> parse_map(const std::vector<Line>& lines,
                                           const Alphabet& alphabet) {
  int width = 0;
  for (const Line& line : lines) {
    if (auto checked = check_glyphs(line, alphabet); !checked) return pass_on(checked);
    width = std::max(width, drawn_width(line));
  }
  if (width == 0) return fail_at(lines.empty() ? 1 : lines.back().number, 1, "there is no map");

  const std::vector<Line> rows = without_blank_lines(lines, width);
  if (std::ssize(rows) > alphabet.most_side) {
    return fail_at(rows[alphabet.most_side].number, 1, "a map is at most {} rows high",
                   alphabet.most_side);
  }
  if (auto checked = check_widths(rows, width); !checked) return pass_on(checked);
  if (std::ssize(rows) > alphabet.most_cells / width) {
    return fail_at(rows[alphabet.most_cells / width].number, 1, "a map has at most {} cells",
                   alphabet.most_cells);
  }
  if (auto checked = alphabet.needs_one_hero ? check_hero(rows) : Result<>(); !checked)
    return pass_on(checked);

  std::vector<std::string> map;
  for (const Line& row : rows) {
    std::string& glyphs = map.emplace_back(without_trailing_blanks(row.text));
    glyphs.resize(width, ' ');
    std::ranges::transform(glyphs, glyphs.begin(),
                           [&](char typed) { return alphabet.plain(typed); });
  }
  return map;
}

}  // namespace quartet::supaplex
