#include "games/quantum/bots/planner.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "games/quantum/rules/ship.h"

namespace quartet::quantum {
namespace {

// Dynamic programming over height and slope ("climb"). The slope changes by at most one between
// waypoints, which is about as tightly as the ship turns at top speed.
constexpr int lane_height = 4;  // px
constexpr int lanes = field_height / lane_height;
constexpr int steepest = 7;  // In lanes per waypoint.
constexpr int climbs = 2 * steepest + 1;
constexpr int unreached = std::numeric_limits<int>::max() / 2;

struct Node {
  int cost = unreached;
  int came_from = 0;
};
using Column = std::array<Node, lanes * climbs>;

int climb_of(Angle heading) {
  const Point way = towards(heading, 1000);
  const int doubled = 2 * waypoint_pitch * way.y / (lane_height * std::max(way.x, 1));
  return std::clamp((doubled + (doubled < 0 ? -1 : 1)) / 2, -steepest, steepest);
}

void extend(const Column& from, Column& to, int x, int top_lane,
            const std::function<int(Point)>& cost_at) {
  std::array<int, lanes> prices{};
  for (int lane = 0; lane < lanes; ++lane)
    prices[lane] = cost_at({x, lane * lane_height + lane_height / 2});
  for (int node = 0; node < std::ssize(from); ++node) {
    if (from[node].cost == unreached) continue;
    const int climb = node % climbs - steepest;
    for (int next = std::max(-steepest, climb - 1); next <= std::min(steepest, climb + 1); ++next) {
      const int lane = std::clamp(node / climbs + next, top_lane, to_px(lowest_y) / lane_height);
      const int cost = from[node].cost + prices[lane] + next * next / 2 + (next == climb ? 0 : 4);
      Node& target = to[lane * climbs + next + steepest];
      if (cost < target.cost) target = {cost, node};
    }
  }
}

}  // namespace

std::vector<int> plan_course(const State& state, int waypoints,
                             const std::function<int(Point)>& cost_at) {
  const Ship& ship = state.ship;
  const int top_lane = to_px(highest_y_in(state)) / lane_height;
  std::vector<Column> columns(waypoints + 1);
  columns.front()[to_px(ship.y) / lane_height * climbs + climb_of(ship.heading) + steepest].cost =
      0;
  for (int index = 1; index <= waypoints; ++index)
    extend(columns[index - 1], columns[index], index * waypoint_pitch, top_lane, cost_at);

  std::vector<int> heights(columns.size());
  auto node = static_cast<int>(std::ranges::min_element(columns.back(), {}, &Node::cost) -
                               columns.back().begin());
  for (int index = waypoints; index >= 0; --index) {
    heights[index] = node / climbs * lane_height + lane_height / 2;
    node = columns[index][node].came_from;
  }
  return heights;
}

}  // namespace quartet::quantum
