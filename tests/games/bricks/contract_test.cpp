#include "support/contract.h"

#include "games/bricks/model/game.h"
#include "games/bricks/trials.h"

namespace quartet {

struct BricksSubject {
  using Rules = bricks::Rules;
  static const Game& game() { return bricks::game(); }
  static constexpr int ticks = 600;

  static Rules::Setup any_setup(Random& random) {
    if (random.chance(40)) return {.level = 0, .layout = bricks::any_field(random).blocks};
    return {static_cast<std::uint32_t>(random.below(1000)), random.between(1, 10)};
  }

  static Rules::Input any_input(Random& random) {
    return {random.chance(50), random.between(-full_turn, full_turn), random.chance(5)};
  }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Bricks, Contract, BricksSubject, );

}  // namespace quartet
