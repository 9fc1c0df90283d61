#include "games/quantum/bots/clearance_map.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/quantum/geometry/outline.h"
#include "games/quantum/rules/daring.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/rules/ship.h"

namespace quartet::quantum {
namespace {

// Shapes that together cover every place that the obstacle moves through.
std::vector<Shape> sweep_of(const Obstacle& obstacle) {
  const bool spins = obstacle.obstacle_kind == ObstacleKind::rotor;
  if (obstacle.swing == 0 && !spins) return {obstacle.shape};
  if (spins) return {Shape::circle(obstacle.shape.centre, obstacle.reach())};
  Obstacle unphased = obstacle;
  unphased.phase = 0;
  std::vector<Shape> poses(4 * (1 + to_px(std::abs(obstacle.swing)) / 14));
  const int count = static_cast<int>(poses.size());
  for (int pose = 0; pose < count; ++pose)
    poses[pose] = unphased.shape_at(clock_period / 2 * pose / count);
  return poses;
}

}  // namespace

ClearanceMap::ChunkMap ClearanceMap::map_chunk(const State& state, std::int64_t index) {
  const World& world = world_of(state);
  ChunkMap chunk_map{std::vector<std::uint8_t>(cells.area(), max_clearance), world(index)};
  const auto mark = [&](const Outline& outline) {
    const Rect near = outline.bounds(max_clearance).overlap({0, 0, chunk_width, field_height});
    for (int y = near.y / grid; y < near.bottom() / grid; ++y) {
      for (int x = near.x / grid; x < near.right() / grid; ++x) {
        std::uint8_t& clearance = chunk_map.clearance[y * cells.width + x];
        const auto distance =
            static_cast<int>(outline.distance_to(Point{x, y} * grid + Point{1, 1}));
        clearance = static_cast<std::uint8_t>(std::clamp<int>(distance, 0, clearance));
      }
    }
  };
  for (const int neighbour : {-1, 0, 1}) {
    for (const Obstacle& obstacle : world(index + neighbour).obstacles) {
      for (const Shape& pose : sweep_of(obstacle))
        mark(Outline(pose.moved(from_px({neighbour * chunk_width, 0}))));
    }
  }
  return chunk_map;
}

void ClearanceMap::look(const State& state) {
  const std::int64_t first = chunk_at(state.ship.x - from_px(behind));
  for (; first_chunk_ < first && !chunk_maps_.empty(); ++first_chunk_) chunk_maps_.pop_front();
  if (std::exchange(first_chunk_, first) != first) chunk_maps_.clear();
  while (first + std::ssize(chunk_maps_) <= chunk_at(state.ship.x + from_px(ahead))) {
    chunk_maps_.push_back(map_chunk(state, first + std::ssize(chunk_maps_)));
  }
  ship_x_ = to_px(state.ship.in_chunk(first).x);
  highest_y_ = highest_y_in(state);

  bonuses_.clear();
  motes_.clear();
  barrier_.reset();
  for (int index = 0; index < std::ssize(chunk_maps_); ++index)
    note_contents(state, first + index, chunk_maps_[index].chunk);
}

void ClearanceMap::note_contents(const State& state, std::int64_t index, const Chunk& chunk) {
  const Point origin{static_cast<int>(index - first_chunk_) * chunk_width - ship_x_, 0};
  const auto is_in_view = [&](Point at) { return origin.x + at.x <= ahead; };
  if (chunk.bonus && !state.taken.contains(index) && is_in_view(to_px(chunk.bonus->at)))
    bonuses_.push_back({chunk.bonus->bonus_kind, origin + to_px(chunk.bonus->at)});
  for (int mote = 0; mote < std::ssize(chunk.motes); ++mote) {
    if (has_mote(state, index, mote) && is_in_view(to_px(chunk.motes[mote])))
      motes_.push_back(origin + to_px(chunk.motes[mote]));
  }
  if (chunk.barrier && is_in_view(chunk.barrier->corner())) barrier_ = chunk.barrier->moved(origin);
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
      if (x * x + y * y > 10 || from_px(landing.y) < highest_y_ || from_px(landing.y) > lowest_y)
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
