#pragma once

#include "games/quantum/rules/course.h"

namespace quartet::quantum {

/// Holds a state's `World`, which remembers the chunks that it made last. Generating a chunk takes
/// many times as long as the rest of a tick, and successive ticks need the same few chunks.
///
/// The cache changes no result, and is no part of a state's value. A copy starts empty, so
/// snapshots stay small, and a clone shares nothing with its original and may go to another thread.
class WorldCache {
 public:
  WorldCache() = default;
  WorldCache(const WorldCache& /*other*/) {}
  WorldCache(WorldCache&&) = default;
  WorldCache& operator=(const WorldCache& other) { return *this = WorldCache(other); }
  WorldCache& operator=(WorldCache&&) = default;
  ~WorldCache() = default;

  /// Starts afresh if the last call asked for another world.
  const World& world_for(const Course& course);

  bool operator==(const WorldCache& /*other*/) const { return true; }

 private:
  Course course_;
  World world_;
};

}  // namespace quartet::quantum
