#include "shell/game.h"

#include "text/unicode.h"

namespace quartet {

std::uint32_t fresh_seed(const Host& host) { return static_cast<std::uint32_t>(host.now()); }

std::string level_name(int level, const Translator& tr) {
  return level == 0 ? tr(Phrase("Your level")) : tr(Phrase("Level {0}"), level);
}

Result<int> SetupOptions::first_level(int last) const {
  const int number = level.value_or(1);
  if (number < 1 || number > last)
    return fail("--level: there are levels 1 to {}, not {}", last, number);
  return number;
}

Result<const Game*> find_game(Games games, std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Game* game : games) {
    if (game->id() == id) return game;
    ids.push_back(game->id());
  }
  return fail("there is no game {}; the games are: {}", quote(id), fmt::join(ids, ", "));
}

Result<std::unique_ptr<Projector>> project(Games games, Replay replay) {
  return find_game(games, replay.game).and_then([&](const Game* game) {
    return game->project(std::move(replay));
  });
}

}  // namespace quartet
