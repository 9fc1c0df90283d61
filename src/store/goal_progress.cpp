#include "store/goal_progress.h"

#include <algorithm>

#include "core/range_check.h"
#include "store/document.h"
#include "store/replays.h"

namespace quartet {
namespace {

// Well above the number of recent replays, which are the runs that may come round again.
constexpr std::size_t most_counted_seals = 40;

Result<GoalProgress> goal_progress_from_json(const Json& json) {
  auto progress = fields_from_json<GoalProgress>(json);
  if (!progress) return progress;
  RangeCheck check;
  for (const std::int64_t figure : {progress->runs, progress->seconds, progress->points})
    check("a number", figure, 0, max_score);
  for (const GoalProgress::Mark& mark : progress->marks) check("a number", mark.best, 0, max_score);
  return check.result().and_then([&] { return progress; });
}

Document<GoalProgress> goals_document(std::string_view game) {
  return {{fmt::format("{}/goals.json", game), "quartet-goals"},
          goal_progress_from_json,
          json_of<GoalProgress>};
}

}  // namespace

GoalProgress::Mark GoalProgress::mark_of(std::string_view goal) const {
  const auto found = std::ranges::find(marks, goal, &Mark::goal);
  return found == marks.end() ? Mark{std::string(goal)} : *found;
}

void GoalProgress::raise(const Mark& mark) {
  const Mark old = mark_of(mark.goal);
  const Mark raised{mark.goal, std::max(old.best, mark.best), old.announced || mark.announced};
  if (raised == old) return;
  std::erase(marks, old);
  marks.push_back(raised);
}

void GoalProgress::count(const Replay& replay, RuleSets rule_sets, bool is_ranked) {
  const auto rules = rule_set_of(replay, rule_sets);
  if (!rules || is_brief(replay, rule_sets) || std::ranges::count(counted, replay.seal) > 0) return;
  counted.push_back(replay.seal);
  if (counted.size() > most_counted_seals) counted.erase(counted.begin());
  const auto add = [](std::int64_t& figure, std::int64_t more) {
    figure = std::min(figure + more, max_score);
  };
  add(runs, 1);
  add(seconds, replay.result.ticks / (*rules)->tick_rate);
  if (is_ranked) add(points, replay.result.score);
}

Result<GoalProgress> load_goal_progress(Storage& storage, std::string_view game) {
  return goals_document(game).load_or_default(storage);
}

Result<> change_goal_progress(Storage& storage, std::string_view game,
                              const std::function<void(GoalProgress&)>& change) {
  return goals_document(game).change(storage, change);
}

// The two sets of figures may count the same runs, so they are not added up.
void merge_goal_progress(Merger& merger, std::string_view game) {
  merger.merge(goals_document(game), [](GoalProgress& ours, const GoalProgress& theirs) {
    for (const GoalProgress::Mark& mark : theirs.marks) ours.raise(mark);
    if (ours.runs == 0) ours.counted = theirs.counted;
    ours.reviewed = ours.reviewed && theirs.reviewed;
    for (const auto figure : {&GoalProgress::runs, &GoalProgress::seconds, &GoalProgress::points})
      ours.*figure = std::max(ours.*figure, theirs.*figure);
  });
}

}  // namespace quartet
