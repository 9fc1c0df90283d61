#include "support/contract.h"

#include "games/supaplex/classic/yard.h"
#include "games/supaplex/model/game.h"

namespace quartet {

struct ClassicSubject {
  using Rules = supaplex::classic::Rules;
  static const Game& game() { return supaplex::game(); }
  static constexpr auto any_setup = supaplex::classic::any_board;
  static constexpr auto any_input = supaplex::classic::any_keys;
  static constexpr int ticks = 150;
};
INSTANTIATE_TYPED_TEST_SUITE_P(Classic, Contract, ClassicSubject, );

}  // namespace quartet
