#include "model/goal_tracker.h"

#include <algorithm>
#include <utility>

#include "model/fairness.h"
#include "store/replays.h"

namespace quartet {

GoalTracker::GoalTracker(Storage& storage, const Game& game) : game_(game) {
  const GoalProgress stored = load_goal_progress(storage, game.id()).value_or(GoalProgress{});
  for (const Goal& goal : game.goals) marks_.push_back(stored.mark_of(goal.id));
}

bool GoalTracker::watch(const Simulation& simulation) {
  bool has_earned = false;
  for (std::size_t index = 0; const Goal& goal : game_.goals) {
    std::int64_t& best = marks_[index++].best;
    if (goal.in_play == nullptr || best >= goal.target) continue;
    const std::int64_t reached = goal.counts(simulation) ? goal.in_play(simulation) : 0;
    if (reached <= best) continue;
    best = reached;
    has_risen_ = true;
    has_earned = has_earned || best >= goal.target;
  }
  return has_earned;
}

Result<> GoalTracker::store(Storage& storage) {
  if (!has_risen_) return {};
  const auto raise = [&](GoalProgress& progress) {
    for (const GoalProgress::Mark& mark : marks_) progress.raise(mark);
  };
  return change_goal_progress(storage, game_.id(), raise).map([&] { has_risen_ = false; });
}

ReplayReview::ReplayReview(Storage& storage, const Game& game)
    : game_(game), tracker_(storage, game), files_(all_replay_files(storage, game.id())) {}

bool ReplayReview::work(Storage& storage) {
  if (cursor_ && cursor_->step()) {
    tracker_.watch(cursor_->simulation());
    return true;
  }
  cursor_.reset();
  if (files_.empty()) {
    // After a failure, the replays are only reviewed again.
    static_cast<void>(tracker_.store(storage).and_then([&] {
      return change_goal_progress(storage, game_.id(),
                                  [](GoalProgress& progress) { progress.reviewed = true; });
    }));
    return false;
  }
  auto replay = load_replay(storage, files_.back()).value_or(std::nullopt);
  files_.pop_back();
  if (!replay || !is_ranked(*replay, game_)) return true;
  if (auto opened = ReplayCursor::open(std::move(*replay), game_.rule_sets))
    cursor_ = std::move(*opened);
  return true;
}

void count_earlier_runs(GoalProgress& progress, Storage& storage, const Game& game) {
  if (progress.runs > 0) return;
  // A run may be both a record and a recent one, and there can be more of them than seals are kept.
  std::vector<std::string> seals;
  for (const std::string& file : all_replay_files(storage, game.id())) {
    const auto replay = load_replay(storage, file).value_or(std::nullopt);
    if (!replay || std::ranges::count(seals, replay->seal) > 0) continue;
    seals.push_back(replay->seal);
    progress.count(*replay, game.rule_sets, is_ranked(*replay, game));
  }
}

}  // namespace quartet
