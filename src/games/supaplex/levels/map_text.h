#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text_file.h"

namespace quartet::supaplex {

/// The glyphs and the limits of one rule set's maps.
struct Alphabet {
  std::string_view glyphs;
  int most_side = 0;   ///< cells
  int most_cells = 0;  ///< in all
  bool needs_one_hero = true;

  /// The glyph that was meant: a space is an empty cell, and the case of a letter does not matter.
  /// Returns 0 for a character that is none.
  char plain(char typed) const;
  /// Whether the text holds only glyphs and spaces.
  bool is_row(std::string_view text) const;
};

extern const Alphabet standard_alphabet;

/// Whether most of the text is glyphs, and some of those are not found in words or numbers.
bool resembles_map_row(std::string_view text);

/// Removes and returns the lines that start with "# " and are no rows. '#' is also a wall and a
/// space an empty cell, so a line that could be a row of this map stays.
std::vector<Line> take_comments(std::vector<Line>& lines, const Alphabet& alphabet);
/// A map may have been resized to the length of one of its comments, which could then be taken for
/// a row. Such a comment is lengthened.
std::string unlike_a_row(std::string comment, int width, const Alphabet& alphabet);

/// Parses a map from the lines of a level file that are not entries or comments, including blank
/// lines. The rows that it returns have plain glyphs and equal lengths.
Result<std::vector<std::string>> parse_map(const std::vector<Line>& lines,
                                           const Alphabet& alphabet);

}  // namespace quartet::supaplex
