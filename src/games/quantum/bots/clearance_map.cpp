#include "games/quantum/bots/clearance_map.h"

#include <algorithm>
#include <utility>

#include "games/quantum/outline.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"

namespace quartet::quantum {

ClearanceMap::ChunkMap ClearanceMap::map_chunk(const World& world, std::int64_t index) {
  ChunkMap chunk_map{std::vector<std::uint8_t>(cells.area(), max_clearance), world(index).bonus};
  for (const int neighbour : {-1, 0, 1}) {
    for (const Obstacle& obstacle : world(index + neighbour).obstacles) {
      const bool moves = obstacle.swing != 0 || obstacle.obstacle_kind == ObstacleKind::rotor;
      const Shape swept =
          moves ? Shape::circle(obstacle.shape.centre, obstacle.reach()) : obstacle.shape;
      const Outline outline(swept.moved(from_px({neighbour * chunk_width, 0})));
      const Rect near = outline.bounds(max_clearance).overlap({0, 0, chunk_width, field_height});
      for (int y = near.y / grid; y < near.bottom() / grid; ++y) {
        for (int x = near.x / grid; x < near.right() / grid; ++x) {
          std::uint8_t& clearance = chunk_map.clearance[y * cells.width + x];
          const auto distance =
              static_cast<int>(outline.distance_to(Point{x, y} * grid + Point{1, 1}));
          clearance = static_cast<std::uint8_t>(std::clamp<int>(distance, 0, clearance));
        }
      }
    }
  }
  return chunk_map;
}

void ClearanceMap::look(const State& state) {
  const std::int64_t first = chunk_at(state.ship.x - from_px(behind));
  for (; first_chunk_ < first && !chunk_maps_.empty(); ++first_chunk_) chunk_maps_.pop_front();
  if (std::exchange(first_chunk_, first) != first) chunk_maps_.clear();
  while (first + std::ssize(chunk_maps_) <= chunk_at(state.ship.x + from_px(ahead))) {
    chunk_maps_.push_back(map_chunk(world_of(state), first + std::ssize(chunk_maps_)));
  }
  ship_x_ = to_px(state.ship.in_chunk(first).x);

  bonuses_.clear();
  for (int index = 0; index < std::ssize(chunk_maps_); ++index) {
    const std::optional<Bonus>& bonus = chunk_maps_[index].bonus;
    if (!bonus || state.taken.contains(first + index)) continue;
    const Point at = to_px(bonus->at) + Point{index * chunk_width - ship_x_, 0};
    if (at.x <= ahead) bonuses_.push_back({bonus->bonus_kind, at});
  }
}

int ClearanceMap::clearance_at(Point place) const {
  if (place.x < -behind || place.x > ahead) return max_clearance;
  const int x = ship_x_ + place.x;
  const int y = std::clamp(place.y, 0, field_height - 1);
  return chunk_maps_[x / chunk_width].clearance[y / grid * cells.width + x % chunk_width / grid];
}

// Landing on an obstacle counts in full. Landing just in front of one counts half.
int ClearanceMap::risk_at(Point place, int radius) const {
  const int stride = radius / 3;
  int landings = 0;
  int badness = 0;
  for (int y = -3; y <= 3; ++y) {
    for (int x = -3; x <= 3; ++x) {
      const Point landing = place + Point{x, y} * stride;
      if (x * x + y * y > 10 || from_px(landing.y) < highest_y || from_px(landing.y) > lowest_y)
        continue;
      ++landings;
      if (clearance_at(landing) < ship_reach - 3) {
        badness += 100;
      } else if (clearance_at(landing + Point{18, 0}) < 4) {
        badness += 50;
      }
    }
  }
  return badness / std::max(1, landings);
}

}  // namespace quartet::quantum
