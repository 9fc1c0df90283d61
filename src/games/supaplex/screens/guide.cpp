#include "games/supaplex/screens/guide.h"

#include <ranges>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/scene/route.h"

namespace quartet::supaplex {
namespace {

constexpr int most_detours = 4;
constexpr int steps_tried_ahead = 10;
constexpr int patience_seconds = 3;

bool is_lost(const Simulation& simulation) {
  return simulation.is_decided() && simulation.status().outcome != Outcome::won;
}

// The cell of the step that the hero does not survive. At the end he must be safe standing still.
std::optional<Point> fatal_cell_of(const std::vector<RouteStep>& route,
                                   const Simulation& simulation) {
  const RulesAdapter& rules = adapter_for(simulation);
  SimulationPtr trial = simulation.clone();
  for (const auto& [way, to] : route | std::views::take(steps_tried_ahead)) {
    trial->step(rules.input_for({way}));
    while (!trial->is_decided() && !rules.is_ready(*trial)) trial->step(no_input);
    if (is_lost(*trial)) return to;
  }
  if (std::ssize(route) > steps_tried_ahead) return std::nullopt;
  for (int tick = 0; tick < rules.info().tick_rate / 2; ++tick) trial->step(no_input);
  return is_lost(*trial) ? std::optional(route.back().to) : std::nullopt;
}

}  // namespace

void Guide::head_for(Point cell) {
  goal_ = cell;
  expected_.reset();
  waited_ticks_ = 0;
}

std::optional<Direction> Guide::next_step(const Simulation& simulation) {
  if (!goal_) return std::nullopt;
  const Scene scene = scene_of(simulation);
  // A step that failed was blocked, as by a trail, or gravity has taken him elsewhere.
  if (std::exchange(expected_, std::nullopt).value_or(scene.hero.cell) != scene.hero.cell)
    ++waited_ticks_;
  std::vector<Point> shunned;
  while (std::ssize(shunned) <= most_detours &&
         waited_ticks_ < patience_seconds * scene.tick_rate) {
    const std::vector<RouteStep> route = route_to(scene, *goal_, shunned);
    if (route.empty()) break;
    if (const auto fatal = fatal_cell_of(route, simulation)) {
      shunned.push_back(*fatal);
      continue;
    }
    expected_ = route.front().to;
    return route.front().way;
  }
  if (shunned.empty() || ++waited_ticks_ >= patience_seconds * scene.tick_rate) stop();
  return std::nullopt;
}

}  // namespace quartet::supaplex
