#include "support/contract.h"

#include "games/invaders/model/game.h"
#include "games/invaders/rules/rules.h"

namespace quartet {

struct InvadersSubject {
  using Rules = invaders::Rules;
  static const Game& game() { return invaders::game(); }
  static constexpr int ticks = 900;

  static Rules::Setup any_setup(Random& random) {
    const int players = random.between(1, 2);
    const int level = random.between(1, invaders::level_count + 1);
    const auto mode = random.chance(30) ? invaders::Mode::hard : invaders::Mode::normal;
    return invaders::standard_setup(random.below(1000), players, level, mode);
  }

  // Small swarms and a weak boss, so that levels end within the run.
  static void vary(Rules::Setup& setup, Random& random) {
    if (random.chance(50)) return;
    setup.boss_health = 6;
    for (auto& plan : setup.plans) {
      plan.rows.resize(1);
      plan.columns = random.between(1, 6);
      plan.drawn_aliens = std::min(plan.drawn_aliens, 3 * plan.drawn_waves);
      for (auto& wave : plan.waves) wave.shape = {std::string(plan.columns, '#')};
    }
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
