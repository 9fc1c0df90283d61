#include "shell/scores/new_record.h"

#include <algorithm>
#include <utility>

#include "store/replays.h"

namespace quartet {
namespace {

// A daily challenge that runs past midnight belongs to the day on which it began.
std::int64_t date_in_table(const Replay& replay) {
  if (replay.flags.origin != Origin::daily) return replay.date;
  const std::int64_t midnight = replay.flags.day * seconds_per_day;
  return std::clamp(replay.date, midnight, midnight + seconds_per_day - 1);
}

}  // namespace

NewRecord::NewRecord(Context& context, ScoreBoard board, Replay replay)
    : board_(std::move(board)),

      entry_{{},
             replay.result.score,
             replay.result.level,
             replay.result.outcome == Outcome::won,
             replay.result.ticks,
             date_in_table(replay)},
      replay_(std::move(replay)) {
  const auto lock = context.host.storage().lock();
  const bool may_write = read_table(context);
  if (!scores_.empty())
    entry_.names = std::ranges::max_element(scores_, {}, &HighScore::date)->names;
  entry_.names.resize(board_.players);
  if (!practice() && may_write) enter(context);
}

// A table that could not be read just now may well be intact, and must not be taken for empty.
bool NewRecord::read_table(Context& context) {
  auto read = board_.table.load(context.host.storage());
  if (context.check(read)) scores_ = std::move(*read);
  return read || read.error().kind == ErrorKind::invalid;
}

void NewRecord::rename(Context& context, const std::vector<std::string>& names) {
  if (names == entry_.names) return;
  const HighScore old = entry_;
  entry_.names = names;
  if (practice() || (is_stored_ && !place_)) return;
  const auto lock = context.host.storage().lock();
  // Read again, as another copy of the program may have entered a score meanwhile.
  if (!read_table(context)) return;
  const auto is_this_run = [&](HighScore other) {
    other.names = names;
    return other == entry_;
  };
  auto own = std::ranges::find(scores_, old);
  if (own == scores_.end()) own = std::ranges::find_if(scores_, is_this_run);
  if (own != scores_.end()) scores_.erase(own);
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
  if (place_ && !context.check(table.save(context.host.storage(), scores_))) return;
  if (std::exchange(is_stored_, true) || !place_) return;
  context.check(store_replay(context.host.storage(), table.replay_file(entry_), replay_));
  for (const HighScore& old : before) {
    const auto shares_replay = [&](const HighScore& entry) {
      return table.replay_file(entry) == table.replay_file(old);
    };
    if (std::ranges::none_of(scores_, shares_replay))
      context.host.storage().remove(table.replay_file(old));
  }
}

}  // namespace quartet
