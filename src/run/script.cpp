#include "run/script.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

Result<ScriptLine> parse_script_line(const Line& line, std::span<const std::string_view> words,
                                     std::span<const std::string_view> names) {
  const auto ticks = parse_integer(words.front(), 0, max_script_ticks);
  if (!ticks) {
    return fail_at(line, words.front(),
                   fmt::format("a line starts with a number of ticks from 0 to {}, not {}",
                               max_script_ticks, quote(words.front())));
  }
  ScriptLine parsed{.ticks = *ticks};
  for (const std::string_view word : words.subspan(1)) {
    const auto found = std::ranges::find(names, ascii_lower(word));
    if (found == names.end()) {
      return fail_at(line, word,
                     fmt::format("unknown action {}; the actions are {}", quote(word),
                                 fmt::join(names, ", ")));
    }
    parsed.actions.push_back(found - names.begin());
  }
  return parsed;
}

}  // namespace

Result<std::vector<ScriptLine>> parse_script(const TextFile& file,
                                             std::span<const std::string_view> action_names) {
  return parse_file(file, [&](const std::vector<Line>& lines) -> Result<std::vector<ScriptLine>> {
    std::vector<ScriptLine> script;
    for (const Line& line : lines) {
      const auto words = split_words(std::string_view(line.text).substr(0, line.text.find('#')));
      if (words.empty()) continue;
      auto parsed = parse_script_line(line, words, action_names);
      if (!parsed) return pass_on(parsed);
      script.push_back(std::move(*parsed));
    }
    return script;
  });
}

}  // namespace quartet
