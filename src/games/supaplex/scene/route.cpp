#include "games/supaplex/scene/route.h"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <utility>

namespace quartet::supaplex {
namespace {

bool opens_towards(const Piece& port, Direction way) {
  if (port.tile == Tile::two_way_port) return is_sideways(port.facing) == is_sideways(way);
  return port.tile == Tile::cross_port || (is_port(port.tile) && port.facing == way);
}

std::optional<Point> cell_after_step(const Scene& scene, Point from, Direction way, Point goal) {
  const Point next = next_to(from, way);
  const Piece& piece = scene[next];
  if (opens_towards(piece, way)) {
    const Point beyond = next_to(next, way);
    return scene[beyond].tile == Tile::none ? std::optional(beyond) : std::nullopt;
  }
  const bool is_food = piece.tile == Tile::board || piece.tile == Tile::bug ||
                       piece.tile == Tile::electron || piece.tile == Tile::red_disk;
  const bool is_way_out = piece.tile == Tile::exit && next == goal && scene.has_enough();
  return piece.tile == Tile::none || is_food || is_way_out ? std::optional(next) : std::nullopt;
}

}  // namespace

// Dijkstra's algorithm. A cell costs the same from every side, so the first way into it is the
// best.
std::vector<RouteStep> route_to(const Scene& scene, Point goal, const std::vector<Point>& shunned) {
  const Point start = scene.hero.cell;
  if (!scene.contains(start)) return {};
  struct Arrival {
    Point from;
    Direction way;
  };
  std::vector<std::optional<Arrival>> arrivals(scene.pieces.size());
  const auto distance = [&](Point at) { return std::abs(at.x - goal.x) + std::abs(at.y - goal.y); };
  Point nearest = start;
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
      frontier;
  for (frontier.emplace(0, scene.index_of(start)); !frontier.empty() && nearest != goal;) {
    const auto [cost, index] = frontier.top();
    frontier.pop();
    const Point here = scene.place_of(index);
    if (distance(here) < distance(nearest)) nearest = here;
    for (const Direction way : all_directions) {
      const auto next = cell_after_step(scene, here, way, goal);
      if (!next || next == start || arrivals[scene.index_of(*next)] ||
          std::ranges::count(shunned, *next) > 0)
        continue;
      arrivals[scene.index_of(*next)] = {here, way};
      frontier.emplace(cost + (scene[*next].tile == Tile::none ? 2 : 3), scene.index_of(*next));
    }
  }
  std::vector<RouteStep> route;
  for (Point at = nearest; at != start;) {
    const Arrival arrival = arrivals[scene.index_of(at)].value_or(Arrival{start});
    route.push_back({arrival.way, std::exchange(at, arrival.from)});
  }
  std::ranges::reverse(route);
  return route;
}

}  // namespace quartet::supaplex
