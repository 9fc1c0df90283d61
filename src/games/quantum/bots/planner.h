#pragma once

#include <functional>
#include <vector>

#include "games/quantum/bots/clearance_map.h"

namespace quartet::quantum {

/// The horizontal distance between a plan's waypoints, in px.
inline constexpr int waypoint_pitch = 16;

/// Finds the cheapest path ahead that the ship can turn through, and returns the y of each waypoint
/// in px. `cost_at` gives the cost of a waypoint, whose x is relative to the ship.
std::vector<int> plan_course(const State& state, int waypoints,
                             const std::function<int(Point)>& cost_at);

}  // namespace quartet::quantum
