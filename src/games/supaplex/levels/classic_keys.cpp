#include "games/supaplex/levels/classic_keys.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "games/supaplex/levels/classic_tiles.h"
#include "text/dos_text.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet::supaplex::classic {
namespace {

constexpr std::array<std::string_view, 4> single_keys{"gravity", "zonks", "seed", "number"};
constexpr std::array<std::string_view, 5> repeated_keys{"port", "tile", "footer", "signature",
                                                        "ending"};
constexpr std::string_view dos_line_break = "\r\n";

struct SwitchName {
  std::string_view word;
  bool Switches::* member;
};
constexpr std::array<SwitchName, 3> switch_names{{{"gravity", &Switches::gravity},
                                                  {"frozen-zonks", &Switches::zonks_frozen},
                                                  {"frozen-enemies", &Switches::enemies_frozen}}};

// What the named keys say of a footer.
struct FooterKeys {
  std::string title;
  Switches switches;
  int needed = 0;
  std::uint16_t seed = 0;
  std::vector<SpecialPort> ports;

  void apply(Footer& footer, const Rows& rows) const {
    footer.set_title(title);
    footer.set_switches(switches);
    footer.set_needed(needed);
    footer.set_seed(seed);
    if (ports != ports_in_use(footer, rows)) footer.set_ports(ports);
  }
};

// The words of one entry, read from left to right. After a mistake they read as 0.
class Words {
 public:
  Words(const Line& line, std::string_view value)
      : line_(line), value_(value), words_(split_words(value)) {}

  bool has_more() const { return result_ && next_ < words_.size(); }

  int number(int least, int most) {
    const std::string_view word = take();
    const auto read = parse_integer(word, least, most);
    if (!read)
      refuse(word, fail("expected a whole number from {} to {}, not {}", least, most, quote(word)));
    return static_cast<int>(read.value_or(least));
  }

  std::size_t one_of(std::span<const std::string_view> choices) {
    const std::string_view word = take();
    const auto found = std::ranges::find(choices, ascii_lower(word));
    if (found != choices.end()) return found - choices.begin();
    refuse(word, fail("expected one of {}, not {}", fmt::join(choices, ", "), quote(word)));
    return 0;
  }
  bool either(std::string_view off, std::string_view on) {
    return one_of(std::array{off, on}) == 1;
  }

  // A column and a row, each from 1.
  Point place(Size size) {
    const int x = number(1, size.width) - 1;
    return {x, number(1, size.height) - 1};
  }

  void refuse_all(const Failure& cause) { refuse(value_, cause); }

  Result<> finish() {
    if (has_more()) refuse(words_[next_], fail("{} is one word too many", quote(words_[next_])));
    return result_;
  }

 private:
  std::string_view take() {
    return next_ < words_.size() ? words_[next_++] : value_.substr(value_.size());
  }
  void refuse(std::string_view word, const Failure& cause) {
    if (result_) result_ = fail_at(line_, word, "{}", cause.value());
  }

  const Line& line_;
  std::string_view value_;
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
  Result<> result_;
};

class KeyReader {
 public:
  explicit KeyReader(Level& level) : rows_(level.setup.rows) {
    settings_.title = to_dos(text_in(level.setup.titles, ""));
  }

  Result<> read(const Line& line, std::string_view key, std::string_view value) {
    if (key == "signature") return read_signature(line, unquoted(value));
    Words words(line, value);
    if (key == "gravity") settings_.switches.gravity = words.either("off", "on");
    if (key == "zonks") settings_.switches.zonks_frozen = words.either("free", "frozen");
    if (key == "seed") settings_.seed = static_cast<std::uint16_t>(words.number(0, 65'535));
    if (key == "number") details_.demo_number = static_cast<std::uint8_t>(words.number(0, 255));
    if (key == "needed") read_needed(words);
    if (key == "port") read_port(words);
    if (key == "tile") read_tile(words);
    if (key == "footer") read_footer_bytes(words);
    if (key == "ending") read_ending(words);
    return words.finish();
  }

  // The named keys come last too, so that they still work in a text that has `footer` lines.
  ClassicDetails details() {
    settings_.apply(details_.footer, rows_);
    for (const auto& [offset, byte] : footer_bytes_) details_.footer.bytes[offset] = byte;
    settings_.apply(details_.footer, rows_);
    if (signature_) details_.demo_ending += *signature_ + ClassicDetails::end_mark;
    if (ending_) details_.demo_ending = *ending_;
    return details_;
  }

 private:
  // In a footer 0 stands for all of them, so a level with infotrons cannot need none.
  void read_needed(Words& words) {
    settings_.needed = words.number(electrons_in(rows_) % 256 == 0 ? 0 : 1, Footer::most_needed);
  }

  void read_port(Words& words) {
    const Point at = words.place(size_of(rows_));
    SpecialPort port{at.y * size_of(rows_).width + at.x};
    std::array<std::string_view, switch_names.size()> choices;
    std::ranges::transform(switch_names, choices.begin(), &SwitchName::word);
    while (words.has_more()) port.switches.*switch_names[words.one_of(choices)].member = true;
    if (!is_special_port(tile_of(rows_[at.y][at.x])))
      words.refuse_all(fail("column {} of row {} has no special port", at.x + 1, at.y + 1));
    if (port.cell > Footer::last_port_cell)
      words.refuse_all(
          fail("a special port must be in the first {} cells", Footer::last_port_cell + 1));
    if (std::ssize(settings_.ports) == Footer::most_ports)
      words.refuse_all(fail("a level has at most {} special ports", Footer::most_ports));
    settings_.ports.push_back(port);
  }

  void read_tile(Words& words) {
    const Point at = words.place(size_of(rows_));
    for (int x = at.x; x == at.x || (words.has_more() && x < size_of(rows_).width); ++x) {
      const auto tile =
          static_cast<Kind>(words.number(static_cast<int>(Kind::invisible_wall), 255));
      // Only a cell that still shows '?' takes the tile, so that later edits of the map are kept.
      if (rows_[at.y][x] == unseen_glyph) rows_[at.y][x] = glyph_of(tile);
    }
  }

  void read_footer_bytes(Words& words) {
    for (int offset = words.number(0, Footer::size - 1); offset < Footer::size && words.has_more();)
      footer_bytes_[offset++] = static_cast<std::uint8_t>(words.number(0, 255));
  }

  // A demo's inputs end at the first mark, so anything but nothing starts with one.
  void read_ending(Words& words) {
    std::string& bytes = ending_ ? *ending_ : ending_.emplace();
    while (words.has_more()) bytes += static_cast<char>(words.number(bytes.empty() ? 255 : 0, 255));
  }

  Result<> read_signature(const Line& line, std::string_view text) {
    if (const auto missing = first_not_in_dos(text))
      return fail_at(line, text, "the DOS code page has no {}", describe_character(*missing));
    signature_ = (signature_ ? *signature_ + std::string(dos_line_break) : "") + to_dos(text);
    return {};
  }

  Rows& rows_;
  FooterKeys settings_;
  ClassicDetails details_;
  std::map<int, std::uint8_t> footer_bytes_;
  std::optional<std::string> signature_;
  std::optional<std::string> ending_;
};

// A line `key: PLACE BYTE...` for each run of bytes that `is_wanted`.
std::string print_runs(std::span<const std::uint8_t> bytes, const auto& is_wanted,
                       const auto& start_of_line) {
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); ++start) {
    std::size_t end = start;
    while (end < bytes.size() && is_wanted(end)) ++end;
    if (end == start) continue;
    text += fmt::format("{} {}\n", start_of_line(start),
                        fmt::join(bytes.subspan(start, end - start), " "));
    start = end;
  }
  return text;
}

std::string print_settings(const FooterKeys& settings, int width) {
  std::string text;
  if (settings.needed != 0) text += fmt::format("needed: {}\n", settings.needed);
  if (settings.switches.gravity) text += "gravity: on\n";
  if (settings.switches.zonks_frozen) text += "zonks: frozen\n";
  if (settings.seed != 0) text += fmt::format("seed: {}\n", settings.seed);
  for (const auto& [cell, switches] : settings.ports) {
    text += fmt::format("port: {} {}", cell % width + 1, cell / width + 1);
    for (const auto& [word, member] : switch_names) {
      if (switches.*member) text += fmt::format(" {}", word);
    }
    text += '\n';
  }
  return text;
}

std::string print_odd_tiles(const Rows& rows) {
  std::string text;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    std::vector<std::uint8_t> tiles;
    for (const char each : rows[y]) tiles.push_back(static_cast<std::uint8_t>(tile_of(each)));
    text += print_runs(
        tiles, [&](std::size_t x) { return tile_of(rows[y][x]) > Kind::invisible_wall; },
        [&](std::size_t x) { return fmt::format("tile: {} {}", x + 1, y + 1); });
  }
  return text;
}

std::string print_ending(std::string_view ending) {
  constexpr char mark = ClassicDetails::end_mark;
  if (ending.size() == 1) return "";
  std::string text;
  if (ending.empty() || ending.find(mark, 1) != ending.size() - 1) {
    constexpr std::size_t bytes_in_a_line = 20;
    const std::vector<std::uint8_t> bytes(ending.begin(), ending.end());
    for (std::size_t at = 0; at == 0 || at < bytes.size(); at += bytes_in_a_line) {
      const auto part = std::span(bytes).subspan(at, std::min(bytes_in_a_line, bytes.size() - at));
      text += fmt::format("ending: {}\n", fmt::join(part, " "));
    }
    return text;
  }
  for (std::string_view rest = ending.substr(1, ending.size() - 2);;) {
    const auto end = rest.find(dos_line_break);
    text += fmt::format("signature: {}\n", in_quotes(from_dos(rest.substr(0, end))));
    if (end == std::string_view::npos) return text;
    rest.remove_prefix(end + dos_line_break.size());
  }
}

}  // namespace

bool LevelKeys::has(std::string_view key) {
  return std::ranges::count(single_keys, key) > 0 || may_repeat(key);
}

bool LevelKeys::may_repeat(std::string_view key) {
  return std::ranges::count(repeated_keys, key) > 0;
}

std::string LevelKeys::list() {
  return fmt::format(", {}, {}", fmt::join(single_keys, ", "), fmt::join(repeated_keys, ", "));
}

void LevelKeys::add(const Line& line, std::string_view key, std::string_view value) {
  entries_.push_back({&line, std::string(key), value});
}

Result<> LevelKeys::complete(Level& level) const {
  KeyReader reader(level);
  for (const auto& [line, key, value] : entries_) {
    if (auto read = reader.read(*line, key, value); !read) return read;
  }
  level.classic = reader.details();
  level.setup.needed = needed_by(level.classic->footer, level.setup.rows);
  return {};
}

std::string print_keys(const Level& level) {
  const Rows& rows = level.setup.rows;
  const ClassicDetails details = level.classic.value_or(ClassicDetails{});
  const Footer footer = footer_of(level);
  const FooterKeys settings{footer.title(), footer.switches(), footer.needed(), footer.seed(),
                            ports_in_use(footer, rows)};
  Footer plain;
  settings.apply(plain, rows);

  std::string text = print_settings(settings, size_of(rows).width) + print_odd_tiles(rows);
  text += print_runs(
      footer.bytes, [&](std::size_t at) { return footer.bytes[at] != plain.bytes[at]; },
      [](std::size_t at) { return fmt::format("footer: {}", at); });
  if (details.demo_number) text += fmt::format("number: {}\n", *details.demo_number);
  return text + print_ending(details.demo_ending);
}

std::string in_quotes(const std::string& text) {
  return text.empty() || trim(text) != text || unquoted(text) != text ? '"' + text + '"' : text;
}

std::string_view unquoted(std::string_view text) {
  const bool has_quotes = text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
  return has_quotes ? text.substr(1, text.size() - 2) : text;
}

}  // namespace quartet::supaplex::classic
