#include "app/link.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>

#include "app/games.h"
#include "app/opening.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

template <class T>
bool take_number(std::optional<T>& target, std::string_view text, T least,
                 T most = std::numeric_limits<T>::max()) {
  const auto number = parse_integer(text, least, most);
  if (number) target = static_cast<T>(*number);
  return number.has_value();
}

bool is_ours(std::string_view name) {
  constexpr std::array names{"game", "seed", "level", "players", "mode", "rules", "daily", "lang"};
  return std::ranges::count(names, name) > 0;
}

bool take_setup(SetupOptions& setup, const std::string& name, const std::string& value) {
  if (name == "seed") return take_number<std::uint32_t>(setup.seed, value, 0);
  if (name == "level") return take_number(setup.level, value, 1);
  if (name == "players") return take_number(setup.players, value, 1, 2);
  if (name == "rules")
    return parse_rules_option(value).map([&](int rules) { setup.rules = rules; }).has_value();
  if (name == "daily") return parse_day(value).map([&](int day) { setup.daily = day; }).has_value();
  if (name == "mode") setup.mode = value;
  return name == "mode";
}

bool take_parameter(Link& link, const std::string& name, const std::string& value) {
  if (name == "game") {
    link.game = find_game(all_games(), value).value_or(nullptr);
    return link.game != nullptr;
  }
  if (name == "lang") {
    link.language = find_language(value);
    return link.language.has_value();
  }
  SetupOptions setup = link.setup;
  const bool suits = link.game != nullptr && take_setup(setup, name, value) &&
                     check_options_suit(*link.game, setup) && link.game->start(setup);
  if (suits) link.setup = setup;
  return suits;
}

}  // namespace

// Some parameters decide what the later ones may be: the game first, then its rules, then its mode.
Link read_link(const std::map<std::string, std::string>& parameters) {
  std::vector<std::pair<std::string, std::string>> ordered(parameters.begin(), parameters.end());
  std::ranges::sort(ordered, {}, [](const auto& each) {
    static constexpr std::array first{"game", "daily", "rules", "mode"};
    return std::pair(std::ranges::find(first, each.first), each.first);
  });
  Link link;
  for (const auto& [name, value] : ordered) {
    if (!is_ours(name)) {
      link.has_foreign = true;
    } else if (!take_parameter(link, name, ascii_lower(value))) {
      link.ignored.push_back(quote(fmt::format("{}={}", name, value)));
    }
  }
  return link;
}

void report_ignored(Context& context, const Link& link) {
  if (link.ignored.empty()) return;
  context.notices.post({context.tr(Phrase("Part of the link was ignored.")),
                        fmt::format("{}", fmt::join(link.ignored, ", "))});
}

}  // namespace quartet
