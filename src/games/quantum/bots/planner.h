#pragma once

#include <functional>
#include <vector>

#include "games/quantum/bots/chart.h"

namespace quartet::quantum {

/// A plan has a waypoint every this many px to the right.
inline constexpr int waypoint_pitch = 16;

/// The heights, in px, of the cheapest way ahead that the ship can turn through. `cost_at` prices
/// a waypoint, with its x taken from the ship.
std::vector<int> plan_course(const Ship& ship, int waypoints,
                             const std::function<int(Point)>& cost_at);

}  // namespace quartet::quantum
