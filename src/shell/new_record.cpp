#include "shell/new_record.h"

#include <algorithm>
#include <utility>

#include "store/replays.h"

namespace quartet {
namespace {

// A daily challenge that runs past midnight belongs to the day on which it began.
std::int64_t date_in_table(const Replay& replay) {
  if (replay.standing.origin != Origin::daily) return replay.date;
  const std::int64_t dawn = replay.standing.day * seconds_per_day;
  return std::clamp(replay.date, dawn, dawn + seconds_per_day - 1);
}

}  // namespace

NewRecord::NewRecord(Context& context, ScoreBoard board, Replay replay)
    : board_(std::move(board)),
      scores_(context.or_report(board_.table.load(context.host.storage()))),
      entry_{{},
             replay.result.score,
             replay.result.level,
             replay.result.outcome == Outcome::won,
             replay.result.ticks,
             date_in_table(replay)},
      replay_(std::move(replay)) {
  if (!scores_.empty())
    entry_.names = std::ranges::max_element(scores_, {}, &HighScore::date)->names;
  entry_.names.resize(board_.players);
  if (practice()) return;
  enter(context);
  if (place_)
    context.check(store_replay(context.host.storage(), board_.table.replay_file(entry_), replay_));
}

void NewRecord::rename(Context& context, const std::vector<std::string>& names) {
  if (names == entry_.names) return;
  const HighScore before = entry_;
  entry_.names = names;
  if (!place_) return;
  // Read again, as another copy of the program may have entered a score meanwhile.
  scores_ = board_.table.load(context.host.storage()).value_or(scores_);
  if (const auto old = std::ranges::find(scores_, before); old != scores_.end()) scores_.erase(old);
  enter(context);
}

std::int64_t NewRecord::best_score() const {
  const auto counts = [&](const HighScore& other) {
    return !board_.table.daily || other.day() == entry_.day();
  };
  const auto best = std::ranges::find_if(scores_, counts);
  return best == scores_.end() ? 0 : best->score;
}

void NewRecord::enter(Context& context) {
  const ScoreTable& table = board_.table;
  const HighScores before = scores_;
  place_ = table.enter(scores_, entry_);
  if (place_ == high_score_count) place_.reset();
  if (!place_ || !context.check(table.save(context.host.storage(), scores_))) return;
  for (const HighScore& old : before) {
    const auto shares_replay = [&](const HighScore& entry) {
      return table.replay_file(entry) == table.replay_file(old);
    };
    if (std::ranges::none_of(scores_, shares_replay))
      context.host.storage().remove(table.replay_file(old));
  }
}

}  // namespace quartet
