#include "model/standing.h"

#include <algorithm>
#include <utility>

namespace quartet {
namespace {}  // namespace

std::string Standing::steps() const {
  return goal->target == 1 ? "" : fmt::format("{}/{}", std::min(best, goal->target), goal->target);
}

std::vector<Standing> standings_of(Goals goals, const GoalProgress& progress, Storage& storage) {
  std::vector<Standing> standings;
  for (const Goal& goal : goals) {
    const std::int64_t proved = goal.in_records != nullptr ? goal.in_records(storage) : 0;
    standings.push_back(
        {&goal, standings.size(), std::max(progress.mark_of(goal.id).best, proved)});
  }
  return standings;
}

// A file that cannot be read is reported on the screen of goals.
std::vector<Standing> cup_standings(Storage& storage, const Game& game) {
  const Goals goals = game.goals;
  return standings_of(goals.first(std::min(cup_count, goals.size())),
                      load_goal_progress(storage, game.id()).value_or(GoalProgress{}), storage);
}

std::optional<Standing> next_goal(const std::vector<Standing>& standings,
                                  const Simulation& played) {
  const auto share_done = [](const Standing& each) { return 100 * each.best / each.goal->target; };
  std::optional<Standing> next;
  bool lacks_a_cup = false;
  for (const Standing& each : standings) {
    if (each.is_earned() || (each.is_cup() && std::exchange(lacks_a_cup, true))) continue;
    if (!each.goal->counts(played)) continue;
    if (each.index == 0) return each;
    if (!next || share_done(each) > share_done(*next)) next = each;
  }
  return next;
}

}  // namespace quartet
