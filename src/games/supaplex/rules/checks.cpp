#include <algorithm>

#include "games/supaplex/rules/rules.h"

namespace quartet::supaplex {
namespace {

constexpr int max_level_number = 999;

constexpr bool within(auto value, std::int64_t least, std::int64_t most) {
  const auto number = static_cast<std::int64_t>(value);
  return number >= least && number <= most;
}

Result<> check_goal(int level, int needed) {
  if (!within(level, 0, max_level_number)) return fail("the level's number is out of range");
  if (!within(needed, 0, max_needed)) return fail("the needed count is out of range");
  return {};
}

bool is_possible(const Cell& cell) {
  if (cell.kind == Kind::blast) {
    return within(cell.timer, 1, blast_ticks) && cell.fuse <= fuse_ticks && cell.fuse < cell.timer;
  }
  if (cell.fuse > 0 || cell.timer > duration(cell.motion)) return false;
  if (cell.kind == Kind::trail) return is_busy(cell);
  return is_heavy(cell.kind) || is_explosive(cell.kind) || cell.motion == Motion::none;
}

}  // namespace

Result<> Rules::check(const Setup& setup) {
  const auto& rows = setup.rows;
  if (!within(rows.size(), 1, max_map_side) || !within(rows.front().size(), 1, max_map_side)) {
    return fail("the map's size is out of range");
  }
  for (const std::string& row : rows) {
    if (row.size() != rows.front().size()) return fail("the map's rows differ in length");
    if (!std::ranges::all_of(row, [](char glyph) { return cell_of(glyph).has_value(); })) {
      return fail("the map has an unknown glyph");
    }
  }
  if (Grid::of(rows).count(Kind::hero) != 1) return fail("the map must have exactly one hero");
  return check_goal(setup.level, setup.needed);
}

Result<> Rules::check(const State& state) {
  const Grid& grid = state.grid;
  if (!within(grid.size.width, 1, max_map_side) || !within(grid.size.height, 1, max_map_side)) {
    return fail("the map's size is out of range");
  }
  if (std::ssize(grid.cells) != grid.size.area()) return fail("the cells do not fill the map");
  if (!std::ranges::all_of(grid.cells, is_possible)) return fail("a cell is in no possible state");
  if (!grid.contains(state.hero) || grid.count(Kind::hero) != (state.hero_alive() ? 1 : 0)) {
    return fail("the hero is not where the state says");
  }
  if (!within(state.tick, 0, max_run_ticks)) return fail("the tick is out of range");
  if (!within(state.collected, 0, grid.size.area())) {
    return fail("the collected count is out of range");
  }
  return check_goal(state.level, state.needed);
}

}  // namespace quartet::supaplex
