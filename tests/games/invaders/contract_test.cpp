#include "support/contract.h"

#include "games/invaders/game.h"
#include "games/invaders/rules/rules.h"

namespace quartet {

struct InvadersSubject {
  using Rules = invaders::Rules;
  static const Game& game() { return invaders::game(); }
  static constexpr int ticks = 900;

  // Small swarms and a weak boss, so that levels end within the run.
  static Rules::Setup any_setup(Random& random) {
    const int players = random.between(1, 2);
    const int level = random.between(1, invaders::level_count + 1);
    auto setup = invaders::standard_setup(random.below(1000), players, level);
    if (random.chance(50)) return setup;
    setup.boss_health = 6;
    for (auto& plan : setup.plans) {
      plan.rows.resize(1);
      plan.columns = random.between(1, 6);
    }
    return setup;
  }

  static Rules::Input any_input(Random& random) {
    const auto stick = [&] {
      return invaders::Stick{random.chance(40), random.chance(40), random.chance(70)};
    };
    return {stick(), stick()};
  }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Invaders, Contract, InvadersSubject, );

}  // namespace quartet
