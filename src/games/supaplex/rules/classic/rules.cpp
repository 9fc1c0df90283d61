#include "games/supaplex/rules/classic/rules.h"

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

// Quirk: the blast is where he began his turn. If he has just come out of a port, he survives it,
// and can still win before the countdown ends.
void check_for_death(State& state, bool had_murphy, Events& events) {
  if ((had_murphy && !state.is_doomed) || state.countdown > 0) return;
  state.is_doomed = false;
  blast(state, state.last_cell, events);
  state.countdown = closing_frames;
}

}  // namespace

// The commonest kinds come first.
NextTurn take_turn(State& state, int cell, Events& events) {
  const Kind kind = state.board[cell].kind;
  if (is_enemy(kind)) return take_enemys_turn(state, cell, events);
  if (is_stone(kind)) return take_stones_turn(state, cell, events);
  if (kind == Kind::terminal) return take_terminals_turn(state, cell);
  if (kind == Kind::bug) return take_bugs_turn(state, cell, events);
  if (kind == Kind::flame) return take_flames_turn(state, cell);
  if (kind == Kind::orange_disk) return take_orange_disks_turn(state, cell, events);
  return NextTurn::when_woken;
}

bool begin_frame(State& state, Keys keys, Events& events) {
  if (!state.murphy_alive()) return false;
  take_murphys_turn(state, keys, events);
  return true;
}

void end_frame(State& state, Keys keys, bool had_murphy, Events& events) {
  const bool is_won = state.task.deed == Deed::leave;
  if (!is_won && keys != Keys::demo_over) check_for_death(state, had_murphy, events);
  tick_planted_disk(state, events);
  burn_fuses(state, events);
  // Quirk: the original draws a number to shake the screen by, which changes when bugs spark.
  if (state.is_shaking) draw_random(state);

  ++state.tick;
  const bool is_counted_out = state.countdown == 1;
  if (state.countdown > 0) --state.countdown;
  if (is_won) {
    state.outcome = Outcome::won;
  } else if (is_counted_out || keys == Keys::demo_over || !state.board.is_walkable(state.murphy)) {
    state.outcome = Outcome::lost;
  }
}

// Most turns are a few instructions, so a call costs more than they do. Inlining gains a fifth.
[[gnu::flatten]] void Rules::step(State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  Board& board = state.board;
  if (board.agenda.is_unset())
    board.agenda = Agenda(board.cells, board.first_with_turns(), board.end_of_turns());

  const bool had_murphy = begin_frame(state, input.keys, events);
  board.agenda.give_turns(state.tick, board.cells,
                          [&](int cell) { return take_turn(state, cell, events); });
  end_frame(state, input.keys, had_murphy, events);
}

std::uint32_t hash_of_board(const Board& board) {
  std::uint32_t hash = 2'166'136'261;
  for (int index = board.first(); index < board.end(); ++index) {
    for (const std::uint8_t byte :
         {static_cast<std::uint8_t>(board[index].kind), board[index].phase})
      hash = (hash ^ byte) * 16'777'619;
  }
  return hash;
}

}  // namespace quartet::supaplex::classic
