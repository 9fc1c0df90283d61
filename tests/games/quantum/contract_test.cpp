#include "support/contract.h"

#include "games/quantum/model/game.h"
#include "games/quantum/rules/rules.h"

namespace quartet {

struct QuantumSubject {
  using Rules = quantum::Rules;
  static const Game& game() { return quantum::game(); }
  static constexpr int ticks = 400;

  static Rules::Setup any_setup(Random& random) {
    const auto seed = static_cast<std::uint32_t>(random.below(1000));
    if (random.chance(70))
      return {seed, quantum::Mode::campaign, random.between(1, quantum::sector_count)};
    return {seed, quantum::Mode::endless, random.between(1, quantum::last_endless_start)};
  }

  static void vary(Rules::Setup& setup, Random& random) {
    if (setup.rules > 1 && random.chance(25))
      setup = {setup.seed, quantum::Mode::trial, random.between(1, 10), setup.rules, setup.tuning};
  }

  static Rules::Input any_input(Random& random) {
    return {random.chance(10), random.chance(10), random.chance(50),
            random.chance(20), random.chance(90), random.between(-70, 70) * degree};
  }
};
INSTANTIATE_TYPED_TEST_SUITE_P(Quantum, Contract, QuantumSubject, );

}  // namespace quartet
