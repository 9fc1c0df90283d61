// The orange disk falls, the yellow one waits for a terminal, and the red one is planted.

#include <utility>

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

namespace disk = phase::disk;

// Quirk: anything but a flame sets it off, even a marker.
void arrive(State& state, int from, Events& events) {
  Board& board = state.board;
  const int cell = board.below(from);
  board.set(from, blank);
  board.set(cell, {Kind::orange_disk});
  const Cell under = board[board.below(cell)];
  if (under == blank) {
    board.set_phase(cell, disk::falling);
    board.set(board.below(cell), marker::orange_disk_claim);
  } else if (under.kind != Kind::flame) {
    blast(state, cell, events);
  }
}

}  // namespace

bool tip_orange_disk(Board& board, int cell) {
  if (board[board.below(cell)] != blank) return false;
  board.set_phase(cell, disk::tipping);
  board.set(board.below(cell), marker::orange_disk_claim);
  return true;
}

NextTurn take_orange_disks_turn(State& state, int cell, Events& events) {
  Board& board = state.board;
  const Phase now = board[cell].phase;
  if (now == at_rest)
    return tip_orange_disk(board, cell) ? NextTurn::next_frame : NextTurn::when_woken;
  if (now == phase::plus(disk::falling, phase::last_count)) {
    arrive(state, cell, events);
  } else if (now < disk::falling && board[board.below(cell)] == blank) {
    board.count_on(cell, at_rest);  // The disk's claim on the cell below was wiped.
  } else {
    board.count_on(cell,
                   now == phase::plus(disk::tipping, 1) ? disk::falling : phase::plus(now, 1));
  }
  return NextTurn::next_frame;
}

// A disk that an earlier one has turned into a flame goes off by its fuse instead.
void use_terminal(State& state, int cell, Events& events) {
  if (std::exchange(state.terminal_used, true)) return;
  events.push_back({Event::What::used_terminal, cell, Kind::terminal});
  for (int each = state.board.first(); each < state.board.end(); ++each) {
    if (state.board[each] == Cell{Kind::yellow_disk}) blast(state, each, events);
  }
}

// The disk is on the board only once Murphy's trail has gone. Nothing can stop it.
void tick_planted_disk(State& state, Events& events) {
  if (state.planted_frames_left == 0) return;
  if (state.board[state.planted_cell] == blank)
    state.board.set(state.planted_cell, {Kind::red_disk});
  if (--state.planted_frames_left == 0) blast(state, state.planted_cell, events);
}

}  // namespace quartet::supaplex::classic
