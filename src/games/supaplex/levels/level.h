#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/common/footer.h"
#include "games/supaplex/common/setup.h"
#include "text/language.h"
#include "text/text_file.h"

namespace quartet::supaplex {

/// What only a level for the classic rules has. With it, no byte of an SP file is lost.
struct ClassicDetails {
  static constexpr char end_mark = '\xFF';

  /// The `Setup` has the last word on the title and the needed count.
  classic::Footer footer;
  /// The byte before a demo's inputs: the level's number in its set. Nullopt for the usual one.
  std::optional<std::uint8_t> demo_number;
  /// All that follows the inputs: an end mark, and perhaps a signature with another.
  std::string demo_ending{end_mark};

  bool operator==(const ClassicDetails&) const = default;
};

/// A line of a level's text that starts with "# ".
struct Comment {
  static constexpr std::string_view map = "(map)";
  static constexpr std::string_view end = "(end)";

  std::string text;    ///< Includes the '#'.
  std::string before;  ///< The key that follows the comment, or `map` or `end`.

  bool operator==(const Comment&) const = default;
};

/// A level for either rule set. Its glyphs and its moves are those of its own.
struct Level {
  Setup setup;
  std::string author;
  std::string solution;  ///< A move string; empty if the file has none.
  std::vector<Title> lessons;
  std::optional<ClassicDetails> classic;
  std::vector<Comment> comments;
  /// The title is an old file's own, and is written back byte for byte. Any other is written to the
  /// original's formats in plain capitals. False for a title that is plain capitals already.
  bool has_verbatim_title = false;

  /// Replaces the solution, and drops the former demo's signature.
  void set_solution(std::string moves);

  bool operator==(const Level&) const = default;
};

/// Reads a level's text. An error names the file, the line, the column and the cause.
Result<Level> parse_level(const TextFile& file);

/// Whether the line has a known key, or could be a map's row with a few wrong glyphs.
bool resembles_level_line(std::string_view line);

/// Returns the text of a level file that `parse_level` reads back as this level.
std::string print_level(const Level& level);

/// The text in that language, or else the default one, which may be empty.
const std::string& text_in(const std::vector<Title>& texts, std::string_view language);
inline const std::string& title_in(const Setup& setup, Language language) {
  return text_in(setup.titles, language.code);
}

/// The title, without the dashes and spaces that classic levels pad theirs with.
std::string shown_title(const Setup& setup, Language language);

/// The text that the demo's player signed it with, in lines. Empty if there is none.
std::vector<std::string> signature_of(const Level& level);
/// What does not fit in a demo is cut off.
void set_signature(Level& level, const std::vector<std::string>& lines);

/// A copy that belongs to no campaign or pack.
Level as_own_level(Level level);

/// How many electrons the map has. The classic game calls them infotrons.
int electrons_in(const Rows& rows);

}  // namespace quartet::supaplex
