#include "shell/game.h"

#include <fmt/ranges.h>

#include <ranges>

#include "shell/play/play_screen.h"
#include "text/durations.h"
#include "text/unicode.h"

namespace quartet {

// The uptime tells apart two runs that begin within one second.
std::uint32_t fresh_seed(const Host& host) {
  return static_cast<std::uint32_t>(host.now() + host.uptime().count());
}

std::string level_name(int level, const Translator& tr) {
  return level == 0 ? tr(Phrase("Custom level")) : tr(Phrase("Level {0}"), level);
}

Result<int> SetupOptions::first_level(int last) const {
  const int number = level.value_or(1);
  if (number < 1 || number > last)
    return fail("--level: there are levels 1 to {}, not {}", last, number);
  return number;
}

Result<int> SetupOptions::version_of(const RulesInfo& info) const {
  if (!rules || rules == latest_rules) return info.latest_version;
  if (rules >= 1 && rules <= info.latest_version) return *rules;
  return fail("--rules: {} has no rules {}; the versions are: {}, latest", info.game, *rules,
              fmt::join(std::views::iota(1, info.latest_version + 1), ", "));
}

Result<ScreenMaker> Game::prepare_play(const SetupOptions& options) const {
  if (const auto started = start(options); !started) return pass_on(started);
  return [this, options](Context& context) {
    SetupOptions seeded = options;
    if (!seeded.seed) seeded.seed = fresh_seed(context.host);
    std::unique_ptr<PlayScreen> screen = play(context, run_of(must(start(seeded))));
    if (options.seed) screen->keep_seed();
    return screen;
  };
}

Result<const Game*> find_game(Games games, std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Game* game : games) {
    if (game->id() == id) return game;
    ids.push_back(game->id());
  }
  return fail("there is no game {}; the games are: {}", quote(id), fmt::join(ids, ", "));
}

std::string duration_of(const Replay& replay, const Game& game) {
  const RuleSet* rules = rule_set_of(replay, game.rule_sets()).value_or(game.rule_sets().front());
  return format_duration(replay.result.ticks, rules->tick_rate);
}

std::string progress_in(const Replay& replay, const Game& game, const Translator& tr) {
  return fmt::format("{} · {}", game.name_of_level(replay, tr), duration_of(replay, game));
}

Result<ReplayCursor> open_replay(Games games, Replay replay) {
  return find_game(games, replay.game).and_then([&](const Game* game) {
    return ReplayCursor::open(std::move(replay), game->rule_sets());
  });
}

}  // namespace quartet
