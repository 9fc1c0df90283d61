#include "run/script.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

Result<> parse_action(const Line& line, std::string_view word, const ScriptGrammar& grammar) {
  const auto equals = word.find('=');
  const std::string_view name =
      equals == std::string_view::npos ? word : word.substr(0, equals + 1);
  const auto found = std::ranges::find(grammar.actions, ascii_lower(name));
  if (found == grammar.actions.end()) {
    return fail_at(line, word, "unknown action {}; the actions are {}", quote(word),
                   fmt::join(grammar.actions, ", "));
  }
  const std::string_view value = word.substr(name.size());
  const Result<> taken = grammar.on_action(found - grammar.actions.begin(), value);
  if (!taken) return fail_at(line, value, "{}", taken.error());
  return {};
}

Result<> parse_script_line(const Line& line, const ScriptGrammar& grammar) {
  const auto words = split_words(std::string_view(line.text).substr(0, line.text.find('#')));
  if (words.empty()) return {};
  const auto ticks = parse_integer(words.front(), 0, max_script_ticks);
  const bool settles =
      grammar.has_settle && words.size() == 1 && ascii_lower(words.front()) == "settle";
  if (!ticks && !settles) {
    return fail_at(line, words.front(), "a line starts with a number of ticks from 0 to {}, not {}",
                   max_script_ticks, quote(words.front()));
  }
  grammar.on_line(ticks);
  for (const std::string_view word : std::span(words).subspan(1)) {
    if (auto parsed = parse_action(line, word, grammar); !parsed) return parsed;
  }
  return {};
}

}  // namespace

Result<> parse_script(const TextFile& file, const ScriptGrammar& grammar) {
  return parse_file(file, [&](const std::vector<Line>& lines) -> Result<> {
    for (const Line& line : lines) {
      if (auto parsed = parse_script_line(line, grammar); !parsed) return parsed;
    }
    return {};
  });
}

}  // namespace quartet
