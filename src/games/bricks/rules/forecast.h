#pragma once

#include <vector>

#include "games/bricks/rules/state.h"

namespace quartet::bricks {

/// Simulates a shot ahead of time on a copy of the field, in small portions. Work is counted in
/// units of one ball moved by one sub-step, which takes some nanoseconds.
class Forecast {
 public:
  Forecast(const State& state, Angle aim);

  /// Both subtract the work that they do from `work`, and stop when it runs out.
  void follow_first_ball(int& work);
  void follow_all_balls(int& work);

  const Shot& shot() const { return shot_; }
  const Blocks& blocks() const { return blocks_; }
  /// Where the first ball is after each sub-step, from the muzzle on.
  const std::vector<Point>& path() const { return path_; }
  bool path_is_complete() const { return path_is_complete_; }

 private:
  void advance(int& work);

  Blocks blocks_;
  Shot shot_;
  std::vector<Point> path_;
  bool path_is_complete_ = false;
};

/// The work budget for computing the aim line in one tick.
inline constexpr int aim_line_work = 120'000;

}  // namespace quartet::bricks
