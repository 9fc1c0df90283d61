#include "games/supaplex/rules/rules.h"

#include <algorithm>

#include "games/supaplex/rules/actors.h"

namespace quartet::supaplex {
namespace {

// Returns the cells whose fuses have just burnt down, in reading order.
std::vector<Point> count_down(Grid& grid) {
  std::vector<Point> burnt_down;
  for (int index = 0; Cell & cell : grid.cells) {
    if (cell.timer > 0) {
      if (cell.fuse == 1) burnt_down.push_back(grid.place_of(index));
      if (cell.fuse > 0) --cell.fuse;
      const bool passing = cell.kind == Kind::trail || cell.kind == Kind::blast;
      if (--cell.timer == 0 && passing) cell = {};
    }
    ++index;
  }
  return burnt_down;
}

// Whatever moves becomes busy, so the scan cannot make it act again further on.
void act_objects(Grid& grid, Events& events) {
  for (int y = 0; y < grid.size.height; ++y) {
    for (int x = 0; x < grid.size.width; ++x) {
      const Cell& cell = grid.edit({x, y});
      if (is_busy(cell)) continue;
      if (is_heavy(cell.kind)) {
        act_heavy(grid, {x, y}, events);
      } else if (is_scissors(cell.kind)) {
        act_scissors(grid, {x, y}, events);
      }
    }
  }
}

}  // namespace

State Rules::start(const Setup& setup) {
  State state{.level = setup.level, .needed = setup.needed, .grid = Grid::of(setup.rows)};
  const auto& cells = state.grid.cells;
  const auto hero = std::ranges::find(cells, Kind::hero, &Cell::kind);
  state.hero = state.grid.place_of(static_cast<int>(hero - cells.begin()));
  return state;
}

void Rules::step(State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  ++state.tick;

  for (const Point fuse : count_down(state.grid)) explode(state.grid, fuse, events);
  if (input.held && state.hero_alive() && !is_busy(state.grid[state.hero])) {
    act_hero(state, input.direction, events);
  }
  if (state.outcome == Outcome::won) return;
  act_objects(state.grid, events);

  if (!state.hero_alive() && state.grid.count(Kind::blast) == 0) state.outcome = Outcome::lost;
}

Status Rules::status(const State& state) {
  return {state.tick, state.outcome, state.level, state.collected};
}

bool hero_ready(const State& state) {
  // Timers drop before he acts, so the last tick of a move already counts.
  return state.hero_alive() && state.grid[state.hero].timer <= 1;
}

Prospect prospect(const State& state) {
  if (state.grid.count(Kind::exit) == 0) return Prospect::no_exit;
  const int obtainable = state.collected + state.grid.count(Kind::electron);
  return obtainable < state.needed ? Prospect::too_few_electrons : Prospect::open;
}

}  // namespace quartet::supaplex
