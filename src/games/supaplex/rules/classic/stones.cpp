// Zonks and infotrons.

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

namespace stone = phase::stone;

using phase::plus;

// Which way a stone rolls.
struct Side {
  int step;  // From its cell to the one that it rolls into.
  Phase leaning;
  Phase rolling;
};
constexpr Side to_left{-1, stone::leaning_left, stone::rolling_left};
constexpr Side to_right{1, stone::leaning_right, stone::rolling_right};

// Counts within a fall or a roll.
constexpr int ready = 1;  // After tipping or leaning.
constexpr int roll_start = 2;
constexpr int half_rolled = 4;
constexpr int out_of_old_cell = 6;

constexpr int fuse_under_zonk_frames = 6;

void lean(Board& board, int cell, Side side, int count) {
  board.set_phase(cell, plus(side.leaning, count));
  board.set(cell + side.step, marker::roll_claim);
}

// Lets a stone roll into the cell above `emptied`. Here the roll to the right is preferred, while
// a stone by itself prefers the left.
void roll_in_above(Board& board, int emptied, const auto& is_wanted) {
  for (const Side side : {to_right, to_left}) {
    const int support = emptied - side.step;
    if (!is_wanted(board[board.above(support)]) || !is_round(board[support])) continue;
    lean(board, board.above(support), side, 0);
    return;
  }
}

// Wipes the cell that a stone has left. Quirk: only a stone of its own kind is set going.
void release(Board& board, int cell, Kind kind) {
  board.wipe(cell);
  const int over = board.above(cell);
  const Kind other = kind == Kind::zonk ? Kind::infotron : Kind::zonk;
  if (board[over] == blank ||
      (board[over] == marker::fall_claim && board[board.above(over)].kind == other))
    roll_in_above(board, cell, [&](Cell each) { return each == Cell{kind}; });
}

// Quirk: to the right a zonk also takes a cell that is claimed under another zonk.
bool can_roll_right(const State& state, int cell) {
  const Board& board = state.board;
  if (!is_roomy(board[board.below(cell + 1)])) return false;
  if (board[cell + 1] == blank) return true;
  const Cell over = board[board.above(cell + 1)];
  return board[cell + 1] == marker::fall_claim && board[cell].kind == Kind::zonk &&
         over.kind == Kind::zonk && (over.phase == at_rest || state.tuning.rolls_under_moving_zonk);
}

NextTurn rest(State& state, int cell) {
  Board& board = state.board;
  const int under = board.below(cell);
  if (board[under] == blank) {
    board.count_on(cell, plus(stone::tipping, ready));
    return NextTurn::next_frame;
  }
  if (!is_round(board[under])) return NextTurn::when_woken;
  if (is_roomy(board[under - 1]) && board[cell - 1] == blank) {
    lean(board, cell, to_left, ready);
  } else if (can_roll_right(state, cell)) {
    lean(board, cell, to_right, ready);
  } else {
    return NextTurn::when_woken;
  }
  return NextTurn::next_frame;
}

void move_to(Board& board, int from, int to, Phase next) {
  const Kind kind = board[from].kind;
  board.set(from, marker::hold);
  board.set(to, {kind, next});
}

// Quirk: a stone whose way has closed waits in its phase, for ever if need be. It is not at rest,
// so it is not round and cannot be pushed.
NextTurn set_off(Board& board, int cell, Side side) {
  const int beside = cell + side.step;
  if (board[board.below(beside)] != blank ||
      (board[beside] != blank && board[beside] != marker::roll_claim))
    return NextTurn::when_woken;
  board.set(board.below(beside),
            board[cell].kind == Kind::zonk ? marker::hold : marker::fall_claim);
  move_to(board, cell, beside, plus(side.rolling, roll_start));
  return NextTurn::next_frame;
}

void roll_on(Board& board, int cell, Side side) {
  const auto [kind, now] = board[cell];
  if (phase::count_of(now) == phase::last_count) {
    // Quirk: a zonk drops whatever is under it by now.
    if (kind == Kind::zonk) move_to(board, cell, board.below(cell), stone::falling);
    if (kind == Kind::infotron) board.count_on(cell, stone::falling_on);
    return;
  }
  board.count_on(cell, plus(now, 1));
  const int count = phase::count_of(now) + 1;
  if (count == half_rolled) board.set(cell - side.step, marker::roll_tail);
  if (count == out_of_old_cell) release(board, cell - side.step, kind);
}

void settle(State& state, int cell, Events& events) {
  Board& board = state.board;
  events.push_back({Event::What::landed, cell, board[cell].kind});
  const int under = board.below(cell);
  if (!is_round(board[under])) return;
  if (!is_roomy(board[under - 1])) {
    if (is_roomy(board[under + 1]) && board[cell + 1] == blank) lean(board, cell, to_right, 0);
  } else if (board[cell - 1] == blank) {
    lean(board, cell, to_left, 0);
  } else if (can_roll_right(state, cell)) {
    lean(board, cell, to_right, ready);  // Quirk: a frame sooner than the other two.
  }
}

// This is meant for an enemy that is half out of the cell. Quirk: it is done to Murphy too, so
// whatever is to his left is wiped.
void crush(State& state, int victim, int beside, Events& events) {
  if (state.board[beside].kind == Kind::electron) state.board.set(victim, {Kind::electron});
  state.board.wipe(beside);
  blast(state, victim, events);
}

void land_zonk(State& state, int cell, Events& events) {
  const int under = state.board.below(cell);
  const Cell hit = state.board[under];
  if (hit.kind == Kind::murphy || hit == marker::enemy_trail.left) {
    crush(state, under, under - 1, events);
  } else if (hit == marker::enemy_trail.right) {
    crush(state, under, under + 1, events);
  } else if (is_enemy(hit.kind)) {
    blast(state, under, events);
  } else if (hit == Cell{Kind::orange_disk}) {
    light(state, {under, fuse_under_zonk_frames});
  } else {
    settle(state, cell, events);
  }
}

void land_infotron(State& state, int cell, Events& events) {
  const int under = state.board.below(cell);
  const Cell hit = state.board[under];
  const bool is_disk = hit == Cell{Kind::orange_disk} || hit == Cell{Kind::yellow_disk} ||
                       hit == Cell{Kind::red_disk};
  if (is_disk || hit.kind == Kind::murphy || is_enemy(hit.kind)) {
    blast(state, under, events);
  } else {
    settle(state, cell, events);
  }
}

void land(State& state, int cell, Events& events) {
  Board& board = state.board;
  const bool is_zonk = board[cell].kind == Kind::zonk;
  const bool is_frozen = is_zonk && state.switches.zonks_frozen;
  const Cell hit = board[board.below(cell)];
  if (!is_frozen && (hit == blank || hit == marker::fall_claim)) {
    board.count_on(cell, stone::falling_on);
    board.set(board.below(cell), marker::fall_claim);
    return;
  }
  board.set_phase(cell, at_rest);
  if (is_frozen || (hit.kind == Kind::murphy && phase::murphy::is_pushing_sideways(hit.phase)))
    return;
  (is_zonk ? land_zonk : land_infotron)(state, cell, events);
}

void fall_on(State& state, int cell, Events& events) {
  Board& board = state.board;
  const auto [kind, now] = board[cell];
  if (phase::count_of(now) == phase::last_count) {
    land(state, cell, events);
    return;
  }
  board.count_on(cell, plus(now, 1));
  if (phase::count_of(now) + 1 == out_of_old_cell) release(board, board.above(cell), kind);
}

// The turn of a stone that is not between two cells.
NextTurn start_moving(State& state, int cell) {
  Board& board = state.board;
  const int under = board.below(cell);
  switch (const Phase now = board[cell].phase; now) {
    case at_rest: return rest(state, cell);
    case stone::tipping:
    case stone::leaning_left:
    case stone::leaning_right: board.count_on(cell, plus(now, ready)); return NextTurn::next_frame;
    case plus(stone::leaning_left, ready): return set_off(board, cell, to_left);
    case plus(stone::leaning_right, ready): return set_off(board, cell, to_right);
    case plus(stone::tipping, ready):
      if (board[under] != blank) return NextTurn::when_woken;
      move_to(board, cell, under, stone::falling);
      return NextTurn::next_frame;
    case stone::falling_on:
      if (board[under] != blank && board[under] != marker::fall_claim) return NextTurn::when_woken;
      move_to(board, cell, under, plus(stone::falling, 1));
      return NextTurn::next_frame;
    default: return NextTurn::when_woken;
  }
}

}  // namespace

NextTurn take_stones_turn(State& state, int cell, Events& events) {
  Board& board = state.board;
  switch (phase::group_of(board[cell].phase)) {
    case stone::falling: fall_on(state, cell, events); break;
    case stone::rolling_left: roll_on(board, cell, to_left); break;
    case stone::rolling_right: roll_on(board, cell, to_right); break;
    default:
      if (state.switches.zonks_frozen && board[cell].kind == Kind::zonk)
        return NextTurn::when_woken;
      return start_moving(state, cell);
  }
  return NextTurn::next_frame;
}

// Frozen zonks are loosened too, and wait.
void vacate(Board& board, int cell) {
  board.wipe(cell);
  const int over = board.above(cell);
  if (is_resting_stone(board[over])) {
    board.set_phase(over, stone::tipping);
  } else if (board[over] == blank || board[over] == marker::fall_claim) {
    roll_in_above(board, cell, is_resting_stone);
  }
}

}  // namespace quartet::supaplex::classic
