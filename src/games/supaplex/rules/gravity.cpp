#include <utility>

#include "games/supaplex/rules/actors.h"

namespace quartet::supaplex {
namespace {

// A falling object hits the cell `at`. Returns true if that caused an explosion.
bool strike(Grid& grid, Point at, Events& events) {
  if (grid[at].kind == Kind::trail) {
    // The object that left a trail is always in the next cell along the trail's heading.
    const Point owner = next_to(at, grid[at].heading);
    if (!is_scissors(grid[owner].kind)) return false;
    // Moves the scissors back into their trail, so that they are the blast's centre and get no
    // fuse.
    grid.edit(at) = std::exchange(grid.edit(owner), {});
  }
  if (!is_explosive(grid[at].kind)) return false;
  explode(grid, at, events);
  return true;
}

void try_roll(Grid& grid, Point at, Events& events) {
  for (const Direction side : {Direction::right, Direction::left}) {
    const Point beside = next_to(at, side);
    if (!grid.is_empty(beside) || !grid.is_empty(below(beside))) continue;
    events.push_back({Event::What::rolled, beside, grid[at].kind, side});
    start_move(grid, at, side, Motion::roll);
    return;
  }
}

}  // namespace

// A resting stone is harmless: only one that has dropped a cell strikes.
void act_heavy(Grid& grid, Point at, Events& events) {
  const Cell support = grid[below(at)];
  if (support.kind == Kind::empty) {
    start_move(grid, at, Direction::down, Motion::fall);
    return;
  }
  const bool was_falling = is_falling(grid[at]);
  if (const Cell at_rest{grid[at].kind}; grid[at] != at_rest) grid.edit(at) = at_rest;
  if (was_falling) {
    if (strike(grid, below(at), events)) return;
    events.push_back({Event::What::landed, at, grid[at].kind, Direction::down});
  }
  if (is_round(support.kind) && is_resting(support)) try_roll(grid, at, events);
}

}  // namespace quartet::supaplex
