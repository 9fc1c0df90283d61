#pragma once

#include <cstdint>
#include <optional>

#include "games/supaplex/levels/level.h"
#include "run/simulation.h"

namespace quartet::supaplex {

enum class SolutionStatus : std::uint8_t { absent, unchecked, wins, fails };

/// Finds out whether a level's solution wins, by playing it. A file can hold days of moves, so it
/// plays a little at a time.
class SolutionCheck {
 public:
  /// For no solution.
  SolutionCheck() = default;
  explicit SolutionCheck(const Level& level);

  SolutionStatus status() const { return status_; }
  /// Plays a few ticks. Returns whether there is more to do.
  bool work();

 private:
  std::optional<SimulationPtr> simulation_;
  InputSource player_;
  SolutionStatus status_ = SolutionStatus::absent;
};

}  // namespace quartet::supaplex
