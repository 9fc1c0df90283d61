#pragma once

#include "games/supaplex/files/demos.h"
#include "run/run.h"

namespace quartet::supaplex {

struct TimedDemo {
  Demo demo;
  Status result;
  bool wins() const { return result.outcome == Outcome::won; }
};

/// A level's demos with their results, which are found by playing them a little at a time.
class DemoList {
 public:
  DemoList() = default;
  explicit DemoList(std::vector<Demo> demos) : waiting_(std::move(demos)) {}

  /// Plays a few more frames. Returns false once all demos have been played.
  bool work();
  /// Those played so far: the wins, quickest first, and then the others.
  const std::vector<TimedDemo>& timed() const { return timed_; }
  /// Null if none of those wins.
  const TimedDemo* best() const {
    return !timed_.empty() && timed_.front().wins() ? &timed_.front() : nullptr;
  }

 private:
  std::vector<Demo> waiting_;  // The last is being played.
  std::optional<SimulationPtr> playing_;
  InputSource inputs_;
  std::vector<TimedDemo> timed_;
};

/// The demo's copy of a level, under the name and the number that `level` has in its pack.
Level in_place_of(const Level& level, Level demo);

/// A run of the level against the demo's ghost. It counts as any other does.
Run race_against(const Demo& demo, const Level& level, std::int64_t date);

}  // namespace quartet::supaplex
