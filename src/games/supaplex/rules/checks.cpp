#include <algorithm>

#include "core/range_check.h"
#include "games/supaplex/rules/rules.h"

namespace quartet::supaplex {
namespace {

constexpr int max_level_number = 999;

void check_goal(RangeCheck& check, int level, int needed) {
  check("the level's number", level, 0, max_level_number);
  check("the needed count", needed, 0, max_needed);
}

bool is_possible(const Cell& cell) {
  if (cell.kind == Kind::blast) {
    return cell.timer <= blast_ticks && cell.fuse <= fuse_ticks && cell.fuse < cell.timer;
  }
  if (cell.fuse > 0 || cell.timer > duration(cell.motion)) return false;
  if (cell.kind == Kind::trail) return is_busy(cell);
  return is_heavy(cell.kind) || is_explosive(cell.kind) || cell.motion == Motion::none;
}

}  // namespace

Result<> Rules::check(const Setup& setup) {
  const auto& rows = setup.rows;
  RangeCheck check;
  check_goal(check, setup.level, setup.needed);
  check("the map's height", rows.size(), 1, max_map_side);
  check("the map's width", rows.empty() ? 0 : rows.front().size(), 1, max_map_side);
  if (!check.result()) return check.result();

  for (const std::string& row : rows) {
    if (row.size() != rows.front().size()) return fail("the map's rows differ in length");
    if (!std::ranges::all_of(row, [](char glyph) { return cell_of(glyph).has_value(); })) {
      return fail("the map has an unknown glyph");
    }
  }
  if (Grid::of(rows).count(Kind::hero) != 1) return fail("the map must have exactly one hero");
  return {};
}

Result<> Rules::check(const State& state) {
  const Grid& grid = state.grid;
  RangeCheck check;
  check_goal(check, state.level, state.needed);
  check("the map's width", grid.size.width, 1, max_map_side);
  check("the map's height", grid.size.height, 1, max_map_side);
  check("the tick", state.tick, 0, max_run_ticks);
  check("the collected count", state.collected, 0, std::ssize(grid.cells));
  if (!check.result()) return check.result();

  if (std::ssize(grid.cells) != grid.size.area()) return fail("the cells do not fill the map");
  if (!std::ranges::all_of(grid.cells, is_possible)) return fail("a cell is in no possible state");
  if (!grid.contains(state.hero) || grid.count(Kind::hero) != (state.hero_alive() ? 1 : 0)) {
    return fail("the hero is not where the state says");
  }
  return {};
}

}  // namespace quartet::supaplex
