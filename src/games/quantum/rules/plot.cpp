#include "games/quantum/rules/plot.h"

#include <algorithm>

namespace quartet::quantum {

Plot::Plot(const Course& course, std::int64_t index)
    : stretch(course.stretch_at(index)),
      step(static_cast<int>(index - stretch.first)),
      style(course.style_at(index)),
      heat(course.heat_at(index)),
      route(course.route_at(index)),
      random(chunk_rng(course.seed, index, 2)) {}

bool Plot::is_free(Point centre, int radius, int standoff) const {
  // A neighbour's motes and hazards are not known here, so little may reach into its chunk.
  constexpr int overhang = 30;
  const auto is_touched = [&](const Disc& disc) {
    return within(centre, disc.centre, radius + disc.radius);
  };
  return centre.x - radius >= -overhang && centre.x + radius <= chunk_width + overhang &&
         std::ranges::none_of(reserved_, is_touched) && route.is_clear_of(centre, radius, standoff);
}

int Plot::free_length(Point from, Angle angle, int radius, int standoff, int most) const {
  constexpr int stride = 4;
  for (int length = 0; length <= most; length += stride) {
    if (!is_free(from + towards(angle, length), radius, standoff))
      return std::max(0, length - stride);
  }
  return most;
}

bool Plot::add_if_free(const Group& group, int standoff) {
  const auto reach_of = [](const Obstacle& obstacle) { return to_px(obstacle.reach()) + 2; };
  const auto fits = [&](const Obstacle& obstacle) {
    return is_free(to_px(obstacle.shape.centre), reach_of(obstacle), standoff);
  };
  if (!std::ranges::all_of(group, fits)) return false;
  for (const Obstacle& obstacle : group) {
    reserve(to_px(obstacle.shape.centre), reach_of(obstacle));
    chunk.obstacles.push_back(obstacle);
  }
  return true;
}

void Plot::add_mote(Point at) {
  constexpr int room = 18;
  if (std::ssize(chunk.motes) == most_motes) return;
  chunk.motes.push_back(from_px(at));
  reserve(at, room);
}

}  // namespace quartet::quantum
