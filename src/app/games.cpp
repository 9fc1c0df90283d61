#include "app/games.h"

#include <fmt/ranges.h>

#include <array>

#include "games/bricks/game.h"
#include "games/invaders/game.h"
#include "games/quantum/game.h"
#include "games/supaplex/game.h"
#include "text/unicode.h"

namespace quartet {

Games all_games() {
  static const std::array games{&supaplex::game(), &quantum::game(), &invaders::game(),
                                &bricks::game()};
  return games;
}

}  // namespace quartet
