#include "games/quantum/rules/obstacle.h"

namespace quartet::quantum {

Shape Obstacle::shape_at(int clock) const {
  switch (obstacle_kind) {
    case ObstacleKind::atom: return shape.moved(towards(2 * cycle_at(clock), swing));
    case ObstacleKind::wave:
      return shape.moved({0, sine(2 * std::int64_t{cycle_at(clock)}, swing)});
    case ObstacleKind::rotor: return shape.turned(cycle_at(clock));
    default: return shape;
  }
}

}  // namespace quartet::quantum
