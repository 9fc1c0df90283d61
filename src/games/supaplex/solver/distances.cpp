#include "games/supaplex/solver/distances.h"

#include <queue>
#include <tuple>
#include <vector>

namespace quartet::supaplex {

std::optional<Way> way_to_goal(const State& state, StepCost step_cost) {
  const Grid& grid = state.grid;
  const Kind goal = state.has_enough() ? Kind::exit : Kind::electron;
  std::vector<bool> reached(grid.cells.size());
  // The cost, a cell's index and the first step.
  using QueueEntry = std::tuple<int, int, Direction>;
  std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> frontier;
  frontier.emplace(0, grid.index_of(state.hero), Direction::up);
  // Dijkstra's algorithm. A cell costs the same from every side, so the first path into it is the
  // cheapest.
  while (!frontier.empty()) {
    const auto [cost, index, first_step] = frontier.top();
    frontier.pop();
    const Point here = grid.place_of(index);
    for (const Direction direction : all_directions) {
      const Point next = next_to(here, direction);
      const Direction first = cost == 0 ? direction : first_step;
      if (grid[next].kind == goal) return Way{cost + 1, first};
      if (!grid.contains(next) || reached[grid.index_of(next)]) continue;
      reached[grid.index_of(next)] = true;
      if (const auto price = step_cost(grid[next]))
        frontier.emplace(cost + *price, grid.index_of(next), first);
    }
  }
  return std::nullopt;
}

}  // namespace quartet::supaplex
