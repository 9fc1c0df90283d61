#include "core/range_check.h"
#include "games/supaplex/rules/classic/rules.h"

namespace quartet::supaplex::classic {

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the level's number", setup.level, 0, max_level_number);
  check.require("the map's size", is_board_size(setup.size));
  check("the footer's size", setup.footer.bytes.size(), Footer::size, Footer::size);
  if (!check.result()) return check.result();
  if (std::ssize(setup.tiles) != setup.size.area()) return fail("the cells do not fill the map");
  return {};
}

// Any kind in any phase is safe in any cell, so only the cells' places need checking.
Result<> Rules::check(const State& state) {
  const Board& board = state.board;
  RangeCheck check;
  check.require("the map's size", is_board_size(board.size));
  if (!check.result()) return check.result();
  if (std::ssize(board.cells) != board.cell_count()) return fail("the cells do not fill the map");

  check("the level's number", state.level, 0, max_level_number);
  check("the tick", state.tick, 0, max_run_ticks);
  check("the needed count", state.needed, 0, Footer::most_needed);
  check("the collected count", state.collected, 0, std::min<Ticks>(state.tick, 1 << 30));
  check("the number of ports", state.ports.size(), 0, Footer::most_ports);
  check("the countdown", state.countdown, 0, closing_frames);
  check("the task", state.task.frames_done, 0, frames_of(state.task));
  check("the planted disk", state.planted_frames_left, 0, disk_frames);
  check.require("the planted disk", board.is_walkable(state.planted_cell));
  // A run that he lost by walking too far has him a step beyond.
  const int step = state.outcome == Outcome::lost ? 2 * board.size.width : 0;
  check("Murphy's cell", state.murphy, board.margin() - step,
        board.end() + Footer::size - 1 + step);
  check.require("Murphy's cell", board.is_walkable(state.last_cell));
  for (int before = board.first() - 1; const Fuse& fuse : state.fuses) {
    check("a fuse", fuse.cell, before + 1, board.end() - 1);
    check("a fuse", fuse.frames_left, 1, closing_frames);
    if (!check.result()) break;
    before = fuse.cell;
  }
  return check.result();
}

}  // namespace quartet::supaplex::classic
