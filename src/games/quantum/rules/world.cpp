#include "games/quantum/rules/world.h"

#include <algorithm>

namespace quartet::quantum {

const Obstacle* obstacle_touching(const Chunk& chunk, const Shape& polygon, int clock) {
  const auto found = std::ranges::find_if(chunk.obstacles, [&](const Obstacle& obstacle) {
    return within(polygon.centre, obstacle.shape.centre, obstacle.reach() + polygon.radius) &&
           obstacle.exists_at(clock) && touch(polygon, obstacle.shape_at(clock));
  });
  return found == chunk.obstacles.end() ? nullptr : &*found;
}

}  // namespace quartet::quantum
