#include "app/games.h"

#include <fmt/ranges.h>

#include <array>

#include "games/bricks/game.h"
#include "games/invaders/game.h"
#include "games/quantum/game.h"
#include "games/supaplex/game.h"
#include "text/unicode.h"

namespace quartet {

std::span<const Game* const> all_games() {
  static const std::array games{&supaplex::game(), &quantum::game(), &invaders::game(),
                                &bricks::game()};
  return games;
}

Result<const Game*> find_game(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const Game* game : all_games()) {
    if (game->id() == id) return game;
    ids.push_back(game->id());
  }
  return fail("there is no game {}; the games are: {}", quote(id), fmt::join(ids, ", "));
}

}  // namespace quartet
