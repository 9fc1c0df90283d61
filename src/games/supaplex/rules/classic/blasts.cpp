// Blasts, their flames, and the fuses of the blasts that they set off.

#include <algorithm>

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

constexpr int chain_frames = 13;

constexpr Cell flame_of(bool is_rich) {
  return {Kind::flame, is_rich ? phase::flame::rich : phase::flame::plain};
}

auto first_fuse_from(std::vector<Fuse>& fuses, int cell) {
  return std::ranges::lower_bound(fuses, cell, {}, &Fuse::cell);
}

// Removes the markers of a moving stone. Quirk: those cells are wiped whatever they hold by now,
// and the markers of other objects are left.
void tidy_up_after(Board& board, int cell, Cell stone) {
  using namespace phase::stone;
  const Phase group = phase::group_of(stone.phase);
  const bool falls = group == falling || group == falling_on;
  const bool rolls = group == rolling_left || group == rolling_right;
  if (falls) board.wipe(board.above(cell));
  if (group == rolling_left || group == leaning_right) board.wipe(cell + 1);
  if (group == rolling_right || group == leaning_left) board.wipe(cell - 1);
  const bool has_claim = board[board.below(cell)] == marker::fall_claim;
  if ((rolls && stone.kind == Kind::zonk) || ((falls || rolls) && has_claim))
    board.wipe(board.below(cell));
}

void set_alight(State& state, int cell, bool is_rich, Events& events) {
  const Cell victim = state.board[cell];
  state.board.set(cell, flame_of(is_rich));
  if (victim.kind == Kind::murphy) state.is_doomed = true;  // Quirk: a dummy counts too.
  if (victim.kind != Kind::empty && victim.kind != Kind::flame)
    events.push_back({Event::What::destroyed, cell, victim.kind});
}

void catch_in_blast(State& state, int cell, bool is_rich, Events& events) {
  const Cell victim = state.board[cell];
  if (victim == Cell{Kind::hardware}) return;
  set_alight(state, cell, is_rich || victim.kind == Kind::electron, events);
  switch (victim.kind) {
    // Quirk: an electron that is caught in a rich blast goes off plain.
    case Kind::electron: light(state, {cell, chain_frames, !is_rich}); break;
    case Kind::murphy:
    case Kind::snik_snak:
    case Kind::orange_disk:
    case Kind::yellow_disk: light(state, {cell, chain_frames, is_rich}); break;
    case Kind::zonk:
    case Kind::infotron: tidy_up_after(state.board, cell, victim); break;
    default: break;
  }
}

}  // namespace

// Kept out of the inlined frame, because this function is large and rarely runs.
[[gnu::noinline]] void blast(State& state, int centre, Events& events) {
  const Cell source = state.board[centre];
  if (source == Cell{Kind::hardware}) return;
  state.is_shaking = true;
  events.push_back({Event::What::exploded, centre, source.kind});
  const bool is_rich = source.kind == Kind::electron;
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      const int cell = centre + down * state.board.size.width + across;
      (down == 0 && across == 0 ? set_alight : catch_in_blast)(state, cell, is_rich, events);
    }
  }
}

void light(State& state, Fuse fuse) {
  if (!state.board.contains(fuse.cell)) return;
  const auto place = first_fuse_from(state.fuses, fuse.cell);
  if (place != state.fuses.end() && place->cell == fuse.cell) {
    *place = fuse;
  } else {
    state.fuses.insert(place, fuse);
  }
}

// Quirk: a fuse that is lit ahead of this pass already burns in it, and so goes off a frame sooner
// than one that is lit behind.
void burn_fuses(State& state, Events& events) {
  for (auto fuse = state.fuses.begin(); fuse != state.fuses.end();) {
    if (--fuse->frames_left > 0) {
      ++fuse;
      continue;
    }
    const Fuse burnt = *fuse;
    state.fuses.erase(fuse);
    if (burnt.is_rich) state.board.set(burnt.cell, {Kind::electron});
    blast(state, burnt.cell, events);
    fuse = first_fuse_from(state.fuses, burnt.cell + 1);
  }
}

NextTurn take_flames_turn(State& state, int cell) {
  if (!is_beat(state.tick)) return NextTurn::on_beat;
  const Phase next = phase::plus(state.board[cell].phase, 1);
  if (next != phase::flame::plain_end && next != phase::flame::rich_end) {
    state.board.count_on(cell, next);
    return NextTurn::on_beat;
  }
  state.board.set(cell, next == phase::flame::rich_end ? Cell{Kind::infotron} : blank);
  state.is_shaking = false;  // Quirk: even if other flames still burn.
  return NextTurn::next_frame;
}

}  // namespace quartet::supaplex::classic
