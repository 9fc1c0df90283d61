#include "shell/new_record.h"

#include <algorithm>
#include <utility>

namespace quartet {

NewRecord::NewRecord(Context& context, ScoreBoard board, const Status& status, bool practice)
    : board_(std::move(board)),
      scores_(context.or_report(board_.table.load(context.host.storage()))),
      entry_{{},           status.score,      status.level, status.outcome == Outcome::won,
             status.ticks, context.host.now()},
      practice_(practice) {
  if (!scores_.empty())
    entry_.names = std::ranges::max_element(scores_, {}, &HighScore::date)->names;
  entry_.names.resize(board_.players);
  if (!practice_) enter(context);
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

void NewRecord::enter(Context& context) {
  place_ = board_.table.enter(scores_, entry_);
  if (place_ == high_score_count) {
    place_.reset();
  } else if (const auto saved = board_.table.save(context.host.storage(), scores_); !saved) {
    context.report(saved.error());
  }
}

}  // namespace quartet
