#include "games/supaplex/files/level.h"

#include <algorithm>
#include <map>
#include <optional>

#include "games/supaplex/files/map_text.h"
#include "games/supaplex/files/moves.h"
#include "text/pasted.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view translated_title = "title.";

// A `key: value` line. `value` is a view into the line's text.
struct Entry {
  std::string key;
  std::string_view value;
};

bool is_known_key(const std::string& key) {
  return key == "title" || key == "author" || key == "needed" || key == "solution" ||
         (key.starts_with(translated_title) && key.size() > translated_title.size());
}

// Returns nullopt if the line is a map row. ':' is also a glyph, so a mistyped row could look like
// an entry. A key must therefore be a known one, or at least look like a word.
std::optional<Entry> entry_of(std::string_view text) {
  const auto colon = text.find(':');
  if (colon == std::string_view::npos || is_map_row(text)) return std::nullopt;
  Entry entry{ascii_lower(trim(text.substr(0, colon))), trim(text.substr(colon + 1))};
  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const bool is_word =
      entry.key.size() > 2 && std::ranges::all_of(entry.key, is_letter) && !is_map_row(entry.key);
  if (is_known_key(entry.key) || is_word) return entry;
  return std::nullopt;
}

// Leading spaces are empty cells, unless the header shows that the whole level is indented.
void drop_indent(std::vector<Line>& map_lines, std::string_view header_indent) {
  const auto has_it = [&](const Line& line) {
    return trim(line.text).empty() || line.text.starts_with(header_indent);
  };
  if (!std::ranges::all_of(map_lines, has_it)) return;
  for (Line& line : map_lines) line.unindent(header_indent);
}

class LevelReader {
 public:
  Result<Level> read(const std::vector<Line>& lines) {
    std::vector<Line> map_lines;
    std::optional<std::string_view> least_indent;
    for (const Line& line : lines) {
      if (const auto entry = entry_of(line.text)) {
        if (auto taken = take(line, *entry); !taken) return pass_on(taken);
        const std::string_view indent = indent_of(line.text);
        if (!least_indent || indent.size() < least_indent->size()) least_indent = indent;
      } else {
        map_lines.push_back(line);
      }
    }
    map_lines = without_comments(map_lines);
    drop_indent(map_lines, least_indent.value_or(""));
    auto rows = parse_map(map_lines);
    if (!rows) return pass_on(rows);
    level_.setup.rows = std::move(*rows);
    if (!key_lines_.contains("needed")) {
      level_.setup.needed = Grid::of(level_.setup.rows).count(Kind::electron);
    }
    std::ranges::sort(level_.setup.titles, {}, &Title::language);
    return level_;
  }

 private:
  Result<> take(const Line& line, const Entry& entry) {
    const auto& [key, value] = entry;
    if (!is_known_key(key)) {
      return fail_at(line, trim(line.text),
                     "unknown key {}; the keys are title, title.ru, title.tr, "
                     "author, needed and solution",
                     quote(key));
    }
    if (key == "solution") {
      return parse_moves(line, value).map([&](const auto& moves) { level_.solution += moves; });
    }
    if (const auto [first, is_new] = key_lines_.emplace(key, line.number); !is_new) {
      return fail_at(line, trim(line.text), "{} is already given on line {}", quote(key),
                     first->second);
    }
    if (key == "needed") return take_needed(line, value);
    if (key == "author") {
      level_.author = value;
    } else {
      const std::string language = key == "title" ? "" : key.substr(translated_title.size());
      level_.setup.titles.push_back({language, std::string(value)});
    }
    return {};
  }

  Result<> take_needed(const Line& line, std::string_view value) {
    const auto needed = parse_integer(value, 0, max_needed);
    if (!needed) {
      return fail_at(line, value, "'needed' must be a whole number from 0 to {}, not {}",
                     max_needed, quote(value));
    }
    level_.setup.needed = static_cast<int>(*needed);
    return {};
  }

  Level level_;
  std::map<std::string, int> key_lines_;
};

}  // namespace

Result<Level> parse_level(const TextFile& file) {
  return parse_file(file, [](const std::vector<Line>& lines) { return LevelReader().read(lines); });
}

std::string print_level(const Level& level) {
  constexpr std::size_t moves_per_line = 80;
  const Setup& setup = level.setup;
  std::string text;
  for (const auto& [language, title] : setup.titles)
    text +=
        fmt::format("{}{}: {}\n", language.empty() ? "title" : translated_title, language, title);
  if (!level.author.empty()) text += fmt::format("author: {}\n", level.author);
  if (setup.needed != Grid::of(setup.rows).count(Kind::electron))
    text += fmt::format("needed: {}\n", setup.needed);
  for (std::size_t start = 0; start < level.solution.size(); start += moves_per_line)
    text += fmt::format("solution: {}\n", level.solution.substr(start, moves_per_line));
  if (!text.empty()) text += '\n';
  for (const std::string& row : setup.rows) text += row + '\n';
  return text;
}

const std::string& title_in(const Setup& setup, Language language) {
  static const std::string none;
  for (const std::string_view code : {language.code, std::string_view()}) {
    const auto title = std::ranges::find(setup.titles, code, &Title::language);
    if (title != setup.titles.end() && !title->text.empty()) return title->text;
  }
  return none;
}

}  // namespace quartet::supaplex
