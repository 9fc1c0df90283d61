#pragma once

#include <optional>

#include "games/supaplex/common/direction.h"
#include "run/simulation.h"

namespace quartet::supaplex {

/// Walks the hero to a cell that was clicked. It tries each route on a copy of the game first, and
/// takes none that would kill him: it goes round, or waits a little, or stops.
class Guide {
 public:
  void head_for(Point cell);
  void stop() { goal_.reset(); }
  const std::optional<Point>& goal() const { return goal_; }

  /// Call it whenever the hero is ready for a step.
  std::optional<Direction> next_step(const Simulation& simulation);

 private:
  std::optional<Point> goal_;
  std::optional<Point> expected_;  // Where the last step should have taken him.
  int waited_ticks_ = 0;
};

}  // namespace quartet::supaplex
