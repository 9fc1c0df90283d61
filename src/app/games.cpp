#include "app/games.h"

#include <algorithm>
#include <array>

#include "games/bricks/game.h"
#include "games/invaders/game.h"
#include "games/quantum/game.h"
#include "games/supaplex/game.h"

namespace quartet {

Games all_games() {
  static const std::array games{&supaplex::game(), &quantum::game(), &invaders::game(),
                                &bricks::game()};
  return games;
}

const Game& game_with_levels() {
  return **std::ranges::find_if(all_games(),
                                [](const Game* game) { return game->level_tools() != nullptr; });
}

}  // namespace quartet
