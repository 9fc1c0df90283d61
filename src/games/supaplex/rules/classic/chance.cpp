// Bugs and terminals, and the random numbers that time them.

#include <cstdlib>

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {

int draw_random(State& state) {
  state.random = static_cast<std::uint16_t>(state.random * 1509 + 49);
  return state.random / 2;
}

NextTurn take_bugs_turn(State& state, int cell, Events& events) {
  if (!is_beat(state.tick)) return NextTurn::on_beat;
  Phase next = phase::plus(state.board[cell].phase, 1);
  if (next == phase::end_of_sparks) next = phase::wait_of(32 + draw_random(state) % 64);
  state.board.count_on(cell, next);

  const int distance = std::abs(cell - state.murphy);
  const bool is_near = distance == 1 || std::abs(distance - state.board.size.width) <= 1;
  if (is_near && !phase::is_waiting(next))
    events.push_back({Event::What::sparked, cell, Kind::bug});
  return NextTurn::on_beat;
}

// Quirk: a terminal only scrolls its screen, but the random numbers that it draws change when bugs
// spark.
NextTurn take_terminals_turn(State& state, int cell) {
  Phase next = phase::plus(state.board[cell].phase, 1);
  if (next != 0 && !phase::is_waiting(next))
    next = phase::wait_of(draw_random(state) % (state.terminal_used ? 8 : 128));
  state.board.count_on(cell, next);
  return NextTurn::next_frame;
}

}  // namespace quartet::supaplex::classic
