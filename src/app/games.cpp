#include "app/games.h"

#include <algorithm>
#include <array>

#include "games/bricks/model/game.h"
#include "games/invaders/model/game.h"
#include "games/quantum/model/game.h"
#include "games/supaplex/model/game.h"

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
