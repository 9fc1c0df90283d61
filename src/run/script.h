#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "run/run.h"
#include "text/text_file.h"

namespace quartet {

/// The most ticks that a script line, or `sim --ticks`, may ask for.
inline constexpr Ticks max_script_ticks = 1'000'000'000;

/// A line of a script: `TICKS [ACTION...]`.
struct ScriptLine {
  Ticks ticks = 0;
  std::vector<std::size_t> actions;  ///< As indices into the game's action names.
};

Result<std::vector<ScriptLine>> parse_script(const TextFile& file,
                                             std::span<const std::string_view> action_names);

/// A word of a game's scripts, and what it does to that line's input.
template <class Input>
struct ScriptAction {
  std::string_view name;
  void (*apply)(Input&);
};

/// A pilot that plays `inputs` in order.
template <GameRules R>
Pilot<R> play_back(std::vector<Held<typename R::Input>> inputs) {
  return [inputs = std::move(inputs), next = std::size_t{0}](
             const typename R::State&) mutable -> std::optional<typename R::Input> {
    while (next < inputs.size() && inputs[next].ticks == 0) ++next;
    if (next == inputs.size()) return std::nullopt;
    --inputs[next].ticks;
    return inputs[next].input;
  };
}

template <GameRules R>
Result<Pilot<R>> read_script(const TextFile& file,
                             std::span<const ScriptAction<typename R::Input>> actions) {
  std::vector<std::string_view> names;
  for (const auto& action : actions) names.push_back(action.name);
  const auto lines = parse_script(file, names);
  if (!lines) return pass_on(lines);

  std::vector<Held<typename R::Input>> inputs;
  for (const ScriptLine& line : *lines) {
    inputs.push_back({{}, line.ticks});
    for (const std::size_t action : line.actions) actions[action].apply(inputs.back().input);
  }
  return play_back<R>(std::move(inputs));
}

}  // namespace quartet
