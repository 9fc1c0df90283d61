#include "games/supaplex/rules/actors.h"

namespace quartet::supaplex {
namespace {

void start_turn(Grid& grid, Point at, Direction heading, Motion motion) {
  grid.occupy(at, {grid[at].kind, heading, motion, turn_ticks});
}

}  // namespace

// Scissors follow a wall: right scissors keep it on their right, and left scissors on their left.
void act_scissors(Grid& grid, Point at, Events& events) {
  const Cell scissors = grid[at];
  const Direction heading = scissors.heading;
  const bool right_handed = scissors.kind == Kind::right_scissors;
  const Direction wall_side = right_handed ? clockwise(heading) : anticlockwise(heading);
  const Direction other_side = right_handed ? anticlockwise(heading) : clockwise(heading);
  const Point beside = next_to(at, wall_side);
  const Point ahead = next_to(at, heading);

  // Turning to the wall side twice in a row would spin the scissors on the spot.
  const bool looks_aside = scissors.motion != Motion::turn_to_wall;

  if (looks_aside && grid.is_empty(beside)) {
    start_turn(grid, at, wall_side, Motion::turn_to_wall);
  } else if (looks_aside && grid[beside].kind == Kind::hero) {
    explode(grid, beside, events);
  } else if (grid.is_empty(ahead)) {
    start_move(grid, at, heading, Motion::walk);
    events.push_back({Event::What::snipped, ahead, scissors.kind, heading});
  } else if (grid[ahead].kind == Kind::hero) {
    explode(grid, ahead, events);
  } else {
    start_turn(grid, at, other_side, Motion::turn_from_wall);
  }
}

}  // namespace quartet::supaplex
