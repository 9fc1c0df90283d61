#pragma once

#include "games/supaplex/rules/state.h"

// What each kind of object does when its turn comes. rules.cpp calls these in the tick's order.

namespace quartet::supaplex {

void act_hero(State& state, Direction direction, Events& events);
void act_heavy(Grid& grid, Point at, Events& events);
void act_scissors(Grid& grid, Point at, Events& events);

/// Starts a 3×3 blast around `centre`. The object in that cell is what explodes, so it gets no
/// fuse.
void explode(Grid& grid, Point centre, Events& events);

/// Starts a move. The object occupies the next cell at once, and leaves a trail in its old cell
/// until the move ends.
inline void start_move(Grid& grid, Point from, Direction direction, Motion motion) {
  grid.occupy(next_to(from, direction), {grid[from].kind, direction, motion, duration(motion)});
  grid.occupy(from, {Kind::trail, direction, motion, duration(motion)});
}

}  // namespace quartet::supaplex
