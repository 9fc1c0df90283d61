// Snik snaks and electrons. Both keep to the wall on their left.

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

namespace enemy = phase::enemy;

void walk_off(Board& board, int cell, Direction way) {
  board.set(board.next_to(cell, way), {board[cell].kind, enemy::walking[way]});
  board.set(cell, marker::enemy_trail[way]);
}

void look_ahead(State& state, int cell, Events& events) {
  const auto [kind, now] = state.board[cell];
  const Cell ahead = state.board[state.board.next_to(cell, enemy::heading_of(now))];
  // Quirk: only a snik snak spares him in a port.
  const bool spares = kind == Kind::snik_snak && phase::murphy::is_passing_port(ahead.phase);
  if (ahead == blank) {
    walk_off(state.board, cell, enemy::heading_of(now));
  } else if (ahead.kind == Kind::murphy && !spares) {
    blast(state, cell, events);
  }
}

NextTurn turn_on_the_spot(State& state, int cell, Events& events) {
  Phase now = state.board[cell].phase;
  if (is_beat(state.tick)) {
    now = phase::plus(now, phase::count_of(now) == phase::last_count ? -phase::last_count : 1);
    state.board.count_on(cell, now);
  }
  const bool faces_a_cell = now % 2 == 0;
  if (!faces_a_cell) return NextTurn::on_beat;
  if (!is_before_beat(state.tick)) return NextTurn::before_beat;
  look_ahead(state, cell, events);
  return NextTurn::next_frame;
}

// A turn after a walk starts half way.
void choose_way(State& state, int cell, Direction way, Events& events) {
  Board& board = state.board;
  const auto is_open = [&](Direction side) {
    const Cell there = board[board.next_to(cell, side)];
    return there == blank || there.kind == Kind::murphy;
  };
  const bool is_left_open = is_open(anticlockwise(way));
  if (is_left_open || !is_open(way)) {
    const bool goes_right = !is_left_open && is_open(clockwise(way));
    board.count_on(cell,
                   phase::plus((goes_right ? enemy::turning_right : enemy::turning_left)[way], 1));
  } else if (board[board.next_to(cell, way)] == blank) {
    walk_off(board, cell, way);
  } else {
    blast(state, cell, events);
  }
}

}  // namespace

// Frozen enemies stop even in the middle of a step.
NextTurn take_enemys_turn(State& state, int cell, Events& events) {
  if (state.switches.enemies_frozen) return NextTurn::when_woken;
  Board& board = state.board;
  const Phase now = board[cell].phase;
  if (enemy::is_turning(now)) return turn_on_the_spot(state, cell, events);
  if (phase::count_of(now) == phase::last_count) {
    choose_way(state, cell, enemy::heading_of(now), events);
    return NextTurn::next_frame;
  }
  board.count_on(cell, phase::plus(now, 1));
  if (phase::count_of(now) + 1 == phase::last_count)
    board.wipe(board.next_to(cell, opposite(enemy::heading_of(now))));
  return NextTurn::next_frame;
}

}  // namespace quartet::supaplex::classic
