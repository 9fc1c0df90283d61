#include "games/supaplex/levels/level.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <utility>

#include "games/supaplex/levels/classic_keys.h"
#include "games/supaplex/levels/classic_moves.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "games/supaplex/levels/map_text.h"
#include "games/supaplex/levels/moves.h"
#include "text/dos_text.h"
#include "text/pasted.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex {
namespace {

// A `key: value` line. `value` is a view into the line's text.
struct Entry {
  std::string key;
  std::string_view value;
};

// The language in a key: "title.ru" gives "ru", and the plain "title" gives "".
std::optional<std::string> language_of(const std::string& key, const std::string& stem) {
  if (key == stem) return "";
  if (key.size() <= stem.size() + 1 || !key.starts_with(stem + '.')) return std::nullopt;
  return key.substr(stem.size() + 1);
}

bool is_common_key(const std::string& key) {
  constexpr std::array plain{"author", "needed", "solution", "ruleset"};
  return std::ranges::count(plain, key) > 0 || language_of(key, "title") ||
         language_of(key, "lesson");
}

// Returns nullopt if the line is a map row. ':' is also a glyph, so a mistyped row could look like
// an entry. A key must therefore be a known one, or at least look like a word.
std::optional<Entry> entry_of(std::string_view text, const Alphabet& alphabet) {
  const auto colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  Entry entry{ascii_lower(trim(text.substr(0, colon))), trim(text.substr(colon + 1))};
  const bool is_known = is_common_key(entry.key) || classic::LevelKeys::has(entry.key);
  // "seed: 12" is all classic glyphs.
  if (is_known && text.substr(colon + 1).starts_with(' ')) return entry;
  if (alphabet.is_row(text)) return std::nullopt;
  const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
  const bool is_word = entry.key.size() > 2 && std::ranges::all_of(entry.key, is_letter) &&
                       !alphabet.is_row(entry.key);
  return is_known || is_word ? std::optional(entry) : std::nullopt;
}

// Leading spaces are empty cells, unless the header shows that the whole level is indented.
void drop_indent(std::vector<Line>& map_lines, std::string_view header_indent) {
  const auto has_it = [&](const Line& line) {
    return trim(line.text).empty() || line.text.starts_with(header_indent);
  };
  if (!std::ranges::all_of(map_lines, has_it)) return;
  for (Line& line : map_lines) line.unindent(header_indent);
}

bool is_for_classic_rules(const std::vector<Line>& lines) {
  return std::ranges::any_of(lines, [](const Line& line) {
    const auto entry = entry_of(line.text, standard_alphabet);
    return entry && entry->key == "ruleset";
  });
}

// `landmarks` has the key on each line that has one. Comments inside the map move to its end.
std::vector<Comment> placed(const std::vector<Line>& comments, std::map<int, std::string> landmarks,
                            const std::vector<Line>& map_lines) {
  const auto is_drawn = [](const Line& line) { return !trim(line.text).empty(); };
  if (const auto first = std::ranges::find_if(map_lines, is_drawn); first != map_lines.end())
    landmarks[first->number] = Comment::map;
  landmarks[std::numeric_limits<int>::max()] = Comment::end;
  std::vector<Comment> found;
  found.reserve(comments.size());
  for (const Line& line : comments)
    found.push_back({std::string(trim(line.text)), landmarks.upper_bound(line.number)->second});
  return found;
}

class LevelReader {
 public:
  explicit LevelReader(bool is_classic) : is_classic_(is_classic) {}

  Result<Level> read(const std::vector<Line>& lines) {
    const Alphabet& alphabet = is_classic_ ? classic::alphabet : standard_alphabet;
    std::vector<Line> map_lines;
    std::optional<std::string_view> least_indent;
    std::map<int, std::string> keys;  // By line number.
    for (const Line& line : lines) {
      if (const auto entry = entry_of(line.text, alphabet)) {
        if (auto taken = take(line, *entry); !taken) return pass_on(taken);
        keys[line.number] = entry->key;
        const std::string_view indent = indent_of(line.text);
        if (!least_indent || indent.size() < least_indent->size()) least_indent = indent;
      } else {
        map_lines.push_back(line);
      }
    }
    const std::vector<Line> comments = take_comments(map_lines, alphabet);
    level_.comments = placed(comments, std::move(keys), map_lines);
    drop_indent(map_lines, least_indent.value_or(""));
    auto rows = parse_map(map_lines, alphabet);
    if (!rows) return pass_on(rows);
    level_.setup.rows = std::move(*rows);
    if (!key_lines_.contains("needed")) level_.setup.needed = electrons_in(level_.setup.rows);
    for (auto* texts : {&level_.setup.titles, &level_.lessons})
      std::ranges::sort(*texts, {}, &Title::language);
    if (!is_classic_) return level_;
    return classic_keys_.complete(level_).map([&] { return level_; });
  }

 private:
  Result<> take(const Line& line, const Entry& entry) {
    const auto& [key, value] = entry;
    if (auto known = check_key(line, key); !known) return known;
    if (key == "solution") {
      return (is_classic_ ? classic::parse_moves : parse_moves)(line, value)
          .map([&](const auto& moves) { level_.solution += moves; });
    }
    if (const auto [first, is_new] = key_lines_.emplace(key, line.number);
        !is_new && !classic::LevelKeys::may_repeat(key)) {
      return fail_at(line, trim(line.text), "{} is already given on line {}", quote(key),
                     first->second);
    }
    if (is_classic_ && (key == "needed" || classic::LevelKeys::has(key))) {
      classic_keys_.add(line, key, value);
      return {};
    }
    if (key == "needed") return take_needed(line, value);
    if (key == "ruleset" && ascii_lower(value) != "classic")
      return fail_at(line, value, "'ruleset' can only be classic, not {}", quote(value));

    const std::string text(is_classic_ ? classic::unquoted(value) : value);
    if (key == "author") level_.author = value;
    if (key == "title")
      level_.has_verbatim_title = text != value && classic::is_odd_dos_title(text);
    if (const auto code = language_of(key, "title")) level_.setup.titles.push_back({*code, text});
    if (const auto code = language_of(key, "lesson"))
      level_.lessons.push_back({*code, std::string(value)});
    return {};
  }

  Result<> check_key(const Line& line, const std::string& key) const {
    const std::string_view at = trim(line.text);
    if (classic::LevelKeys::has(key) && !is_classic_)
      return fail_at(line, at, "{} needs a line 'ruleset: classic'", quote(key));
    if (is_common_key(key) || classic::LevelKeys::has(key)) return {};
    return fail_at(line, at, "unknown key {}; the keys are {}{}", quote(key),
                   "title, title.ru, title.tr, author, lesson, needed, solution, ruleset",
                   is_classic_ ? classic::LevelKeys::list() : "");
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

  bool is_classic_;
  Level level_;
  classic::LevelKeys classic_keys_;
  std::map<std::string, int> key_lines_;
};

std::string print_entry(std::string_view key, const Title& text) {
  return fmt::format("{}{}{}: {}\n", key, text.language.empty() ? "" : ".", text.language,
                     text.text);
}

std::string print_solution(const Level& level) {
  constexpr std::size_t line_length = 80;
  std::string text;
  if (level.classic) {
    for (const std::string& line : classic::in_lines(level.solution, line_length))
      text += fmt::format("solution: {}\n", line);
    return text;
  }
  for (std::size_t start = 0; start < level.solution.size(); start += line_length)
    text += fmt::format("solution: {}\n", level.solution.substr(start, line_length));
  return text;
}

// A comment whose key is not printed comes last in the header.
std::string with_comments(std::string_view header, const std::string& map, const Level& level) {
  const Alphabet& alphabet = level.classic ? classic::alphabet : standard_alphabet;
  const int width = size_of(level.setup.rows).width;
  std::map<std::string, std::string, std::less<>> comments;
  for (const auto& [comment, before] : level.comments)
    comments[before] += unlike_a_row(comment, width, alphabet) + '\n';
  const auto take = [&](std::string_view place) {
    const auto found = comments.find(place);
    return found == comments.end() ? "" : std::exchange(found->second, {});
  };
  const std::string ending = take(Comment::end);
  std::string text;
  while (!header.empty()) {
    const std::string_view line = next_line(header);
    text.append(take(line.substr(0, line.find(':')))).append(line).append("\n");
  }
  for (const Comment& comment : level.comments) text += take(comment.before);
  return text + (text.empty() ? "" : "\n") + map + (ending.empty() ? "" : "\n") + ending;
}

}  // namespace

void Level::set_solution(std::string moves) {
  solution = std::move(moves);
  if (classic) classic = ClassicDetails{classic->footer};
}

Result<Level> parse_level(const TextFile& file) {
  return parse_file(file, [](const std::vector<Line>& lines) {
    return LevelReader(is_for_classic_rules(lines)).read(lines);
  });
}

bool resembles_level_line(std::string_view line) {
  if (const auto entry = entry_of(line, standard_alphabet)) return is_common_key(entry->key);
  return !has_comment_mark(line) && resembles_map_row(line);
}

std::string print_level(const Level& level) {
  const Setup& setup = level.setup;
  std::string text = level.classic ? "ruleset: classic\n" : "";
  for (const auto& [language, title] : setup.titles) {
    const std::string written = level.classic ? classic::in_quotes(title) : title;
    const bool is_verbatim = level.has_verbatim_title && language.empty();
    text += print_entry("title", {language, is_verbatim ? '"' + title + '"' : written});
  }
  if (!level.author.empty()) text += fmt::format("author: {}\n", level.author);
  for (const Title& lesson : level.lessons) text += print_entry("lesson", lesson);
  if (level.classic) {
    text += classic::print_keys(level);
  } else if (setup.needed != electrons_in(setup.rows)) {
    text += fmt::format("needed: {}\n", setup.needed);
  }
  text += print_solution(level);
  std::string map;
  for (const std::string& row : setup.rows)
    map += (level.classic ? classic::printable_row(row) : row) + '\n';
  return with_comments(text, map, level);
}

const std::string& text_in(const std::vector<Title>& texts, std::string_view language) {
  static const std::string none;
  for (const std::string_view code : {language, std::string_view()}) {
    const auto found = std::ranges::find(texts, code, &Title::language);
    if (found != texts.end() && !found->text.empty()) return found->text;
  }
  return none;
}

std::vector<std::string> signature_of(const Level& level) {
  std::string bytes = level.classic.value_or(ClassicDetails{}).demo_ending;
  std::erase(bytes, ClassicDetails::end_mark);
  std::ranges::replace_if(
      bytes, [](unsigned char each) { return each < ' ' && each != '\n'; }, ' ');

  std::vector<std::string> lines;
  for (std::string_view rest = bytes; !rest.empty();) {
    const auto words = split_words(next_line(rest));
    if (!words.empty()) lines.push_back(from_dos(fmt::format("{}", fmt::join(words, " "))));
  }
  return lines;
}

void set_signature(Level& level, const std::vector<std::string>& lines) {
  constexpr std::size_t longest_signature = 511;  // bytes
  if (!level.classic || lines.empty()) return;
  std::string bytes;
  for (const std::string& line : lines) bytes += (bytes.empty() ? "" : "\r\n") + to_dos(line);
  std::erase(bytes, ClassicDetails::end_mark);
  level.classic->demo_ending =
      ClassicDetails::end_mark + bytes.substr(0, longest_signature) + ClassicDetails::end_mark;
}

Level as_own_level(Level level) {
  level.setup.level = 0;
  level.setup.name.clear();
  return level;
}

int electrons_in(const Rows& rows) {
  std::ptrdiff_t count = 0;
  for (const std::string& row : rows) count += std::ranges::count(row, glyph::electron);
  return static_cast<int>(count);
}

std::string shown_title(const Setup& setup, Language language) {
  constexpr std::size_t most_bytes = 2048;  // A title may be a megabyte long.
  const std::string title = title_in(setup, language).substr(0, most_bytes);
  const auto first = title.find_first_not_of("- ");
  return first == std::string::npos ? ""
                                    : title.substr(first, title.find_last_not_of("- ") + 1 - first);
}

}  // namespace quartet::supaplex
