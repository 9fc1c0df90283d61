#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

/// A bot's map of the screen: the distance from each point to the nearest obstacle. The map does
/// not know the safe route, and treats a moving obstacle as filling all the area that it sweeps.
/// Lengths are in px.
class ClearanceMap {
 public:
  /// The screen shows this far behind and ahead of a ship that flies right.
  static constexpr int behind = 180;
  static constexpr int ahead = 440;
  static constexpr int max_clearance = 40;

  void look(const State& state);

  /// The distance to the nearest obstacle, up to `max_clearance`. `place.x` is relative to the
  /// ship.
  int clearance_at(Point place) const;
  /// The percentage of a cloud around `place` that would be a bad place to land.
  int risk_at(Point place, int radius) const;
  /// The bonuses in view. Their x is relative to the ship.
  const std::vector<Bonus>& bonuses() const { return bonuses_; }
  /// The motes in view. Their x, and the barrier's, is relative to the ship.
  const std::vector<Point>& motes() const { return motes_; }
  const std::optional<Rect>& barrier() const { return barrier_; }

 private:
  static constexpr int grid = 4;
  static constexpr Size cells{chunk_width / grid, field_height / grid};

  struct ChunkMap {
    std::vector<std::uint8_t> clearance;
    Chunk chunk;
  };
  static ChunkMap map_chunk(const State& state, std::int64_t index);
  void note_contents(const State& state, std::int64_t index, const Chunk& chunk);

  std::int64_t first_chunk_ = 0;
  std::deque<ChunkMap> chunk_maps_;
  int ship_x_ = 0;  // From the first chunk's left end.
  int highest_y_ = 0;
  std::vector<Bonus> bonuses_;
  std::vector<Point> motes_;
  std::optional<Rect> barrier_;
};

}  // namespace quartet::quantum
