#include "app/games.h"

#include <array>
#include <vector>

#include "games/bricks/screens/frontend.h"
#include "games/invaders/screens/frontend.h"
#include "games/quantum/screens/frontend.h"
#include "games/supaplex/screens/frontend.h"

namespace quartet {

Frontends all_frontends() {
  static const std::array frontends{&supaplex::frontend(), &quantum::frontend(),
                                    &invaders::frontend(), &bricks::frontend()};
  return frontends;
}

Games all_games() {
  static const std::vector<const Game*> games = games_of(all_frontends());
  return games;
}

}  // namespace quartet
