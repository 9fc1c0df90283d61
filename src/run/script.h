#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "run/rules.h"
#include "text/text_file.h"

namespace quartet {

/// The most ticks that a script line, or `sim --ticks`, may ask for.
inline constexpr Ticks max_script_ticks = 1'000'000'000;

/// The words that a game's scripts may use, and the parser's callbacks.
struct ScriptGrammar {
  /// An action whose name ends in '=' takes a value.
  std::vector<std::string_view> actions;
  bool has_settle = false;

  /// A line begins: `TICKS [ACTION...]`, or with no ticks, `settle`.
  std::function<void(std::optional<Ticks>)> on_line;
  /// An action of that line, by its index.
  std::function<Result<>(std::size_t, std::string_view value)> on_action;
};

Result<> parse_script(const TextFile& file, const ScriptGrammar& grammar);

/// A word of a game's scripts, and what it does to that line's input: `apply`, or for a name that
/// ends in '=', `take_value`.
template <class Input>
struct ScriptAction {
  std::string_view name;
  void (*apply)(Input&) = nullptr;
  Result<> (*take_value)(Input&, std::string_view) = nullptr;
};

/// If `is_settled` is given, a line `settle` presses nothing until it returns true.
template <GameRules R>
Result<Pilot<R>> read_script(const TextFile& file,
                             std::span<const ScriptAction<typename R::Input>> actions,
                             bool (*is_settled)(const typename R::State&) = nullptr) {
  struct Step {
    std::optional<Ticks> ticks_left;
    typename R::Input input;
  };
  std::vector<Step> steps;
  ScriptGrammar grammar{.has_settle = is_settled != nullptr};
  for (const auto& action : actions) grammar.actions.push_back(action.name);
  grammar.on_line = [&](std::optional<Ticks> ticks) { steps.push_back({ticks, {}}); };
  grammar.on_action = [&](std::size_t index, std::string_view value) -> Result<> {
    if (actions[index].take_value != nullptr)
      return actions[index].take_value(steps.back().input, value);
    actions[index].apply(steps.back().input);
    return {};
  };
  if (auto parsed = parse_script(file, grammar); !parsed) return pass_on(parsed);

  return [steps = std::move(steps), is_settled, next = std::size_t{0}](
             const typename R::State& state) mutable -> std::optional<typename R::Input> {
    for (; next < steps.size(); ++next) {
      auto& [ticks_left, input] = steps[next];
      if (ticks_left ? (*ticks_left)-- > 0 : !is_settled(state)) return input;
    }
    return std::nullopt;
  };
}

}  // namespace quartet
