#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "games/quantum/rules/state.h"

namespace quartet::quantum {

/// What a bot makes of the screen: how much room there is at each place. It knows nothing of the
/// route, and takes a moving obstacle for all the ground that it sweeps. Lengths are in px.
class Chart {
 public:
  /// The screen shows this far behind and ahead of a ship that flies right.
  static constexpr int behind = 180;
  static constexpr int ahead = 440;
  static constexpr int plenty = 40;

  void look(const State& state);

  /// The distance to the nearest obstacle, up to `plenty`. `place.x` is from the ship.
  int room_at(Point place) const;
  /// The share of a cloud there, in percent, that would be a bad place to land.
  int risk_at(Point place, int radius) const;
  /// With places as for `room_at`.
  const std::vector<Bonus>& bonuses() const { return bonuses_; }

 private:
  static constexpr int grid = 4;
  static constexpr Size cells{chunk_width / grid, field_height / grid};

  struct Sheet {
    std::vector<std::uint8_t> room;
    std::optional<Bonus> bonus;
  };
  static Sheet survey(const World& world, std::int64_t index);

  std::int64_t first_chunk_ = 0;
  std::deque<Sheet> sheets_;
  int ship_x_ = 0;  // From the first chunk's left end.
  std::vector<Bonus> bonuses_;
};

}  // namespace quartet::quantum
