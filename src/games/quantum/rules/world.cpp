#include "games/quantum/rules/world.h"

#include <algorithm>

namespace quartet::quantum {

bool touches_any(const Chunk& chunk, const Shape& polygon, int clock) {
  return std::ranges::any_of(chunk.obstacles, [&](const Obstacle& obstacle) {
    return within(polygon.centre, obstacle.shape.centre, obstacle.reach() + polygon.radius) &&
           obstacle.exists_at(clock) && touch(polygon, obstacle.shape_at(clock));
  });
}

}  // namespace quartet::quantum
