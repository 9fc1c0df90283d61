#pragma once

#include <vector>

#include "games/supaplex/scene/scene.h"

namespace quartet::supaplex {

struct RouteStep {
  Direction way;
  Point to;  ///< Two cells on, through a port.
};

/// The hero's way to `goal`, or else to the nearest cell to it, as if nothing moved. It goes only
/// where he can walk without pushing, prefers empty cells, and keeps out of those in `shunned`.
std::vector<RouteStep> route_to(const Scene& scene, Point goal, const std::vector<Point>& shunned);

}  // namespace quartet::supaplex
