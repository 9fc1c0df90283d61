#include "model/table_record.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "model/daily.h"
#include "store/replays.h"
#include "text/durations.h"
#include "text/unicode.h"

namespace quartet {
namespace {

// A daily challenge that runs past midnight belongs to the day on which it began.
std::int64_t date_in_table(const Replay& replay) {
  if (replay.flags.origin != Origin::daily) return replay.date;
  const std::int64_t midnight = replay.flags.day * seconds_per_day;
  return std::clamp(replay.date, midnight, midnight + seconds_per_day - 1);
}

}  // namespace

TableRecord::TableRecord(ScoreBoard board, Replay replay, std::string run_id)
    : board_(std::move(board)),
      entry_{.score = replay.result.score,
             .level = replay.result.level,
             .won = replay.result.outcome == Outcome::won,
             .ticks = replay.result.ticks,
             .date = date_in_table(replay),
             .run = std::move(run_id),
             .shots = replay.result.shots},
      replay_(std::move(replay)) {}

Result<> TableRecord::store(Profile& profile) {
  if (!entry_.won && !board_.takes_losses) return {};
  Storage& storage = profile.host.storage();
  const auto lock = storage.lock();
  // The table is read afresh each time, as another window may have entered a score meanwhile.
  const auto read = board_.table.load(storage);
  scores_ = read.value_or(HighScores{});
  if (entry_.names.empty()) suggest_names(profile.settings());
  if (practice() || entry_.score == 0) {
    // A run that was rewound after its end has an entry already, which this can still name.
    const auto own = std::ranges::find(scores_, entry_.run, &HighScore::run);
    if (own == scores_.end() || std::exchange(own->names, entry_.names) == entry_.names) return {};
    return board_.table.save(storage, scores_);
  }

  // A damaged table is kept aside and replaced. One that just cannot be read may well be intact.
  is_unsaved_ = !read && read.error().kind != ErrorKind::invalid;
  if (is_unsaved_) return pass_on(read);
  profile.check(read);
  const HighScores before = scores_;
  enter(today(profile.host));
  if (scores_ != before) {
    const Result<> saved = board_.table.save(storage, scores_);
    is_unsaved_ = !saved;
    if (is_unsaved_) return saved;
    std::ranges::copy(before, std::back_inserter(displaced_));
  }
  return place_ ? store_replay_file(storage) : Result<>();
}

void TableRecord::suggest_names(const Settings& settings) {
  // Another window, or an earlier launch, may have stored this very run.
  const auto own = std::ranges::find(scores_, entry_.run, &HighScore::run);
  if (own != scores_.end()) {
    entry_.names = own->names;
  } else if (settings.names.empty() && !scores_.empty()) {
    entry_.names = std::ranges::max_element(scores_, {}, &HighScore::date)->names;
  } else {
    for (const std::string& name : settings.names)
      entry_.names.push_back(encode_utf8(decode_utf8(name).substr(0, longest_name)));
  }
  entry_.names.resize(board_.players);
}

void TableRecord::enter(int day) {
  const auto is_this_entry = [&](HighScore other) {
    other.names = entry_.names;
    other.date = entry_.date;  // Another window may have come to the same end at another time.
    return other == entry_;
  };
  const auto own = std::ranges::find_if(scores_, is_this_entry);
  if (own != scores_.end()) {
    entry_.date = own->date;
    *own = entry_;
  }
  place_ = own != scores_.end() ? static_cast<int>(own - scores_.begin())
                                : board_.table.enter(scores_, entry_, day);
  if (place_ == high_score_count) place_.reset();
}

Result<> TableRecord::store_replay_file(Storage& storage) {
  const ScoreTable& table = board_.table;
  if (!has_stored_replay_) {
    if (auto stored = store_replay(storage, table.replay_file(entry_), replay_); !stored)
      return stored;
    has_stored_replay_ = true;
  }
  for (const HighScore& old : std::exchange(displaced_, {})) {
    const auto shares_replay = [&](const HighScore& entry) {
      return table.replay_file(entry) == table.replay_file(old);
    };
    if (std::ranges::none_of(scores_, shares_replay)) storage.remove(table.replay_file(old));
  }
  return {};
}

std::string TableRecord::margin(const Translator& tr) const {
  const auto is_other = [&](const HighScore& other) {
    return other.run != entry_.run && (!board_.table.daily || other.day() == entry_.day());
  };
  const auto best = std::ranges::find_if(scores_, is_other);
  if (best == scores_.end()) return "";
  const bool is_by_time = board_.table.ranking == Ranking::winners_by_time && entry_.won;
  if (is_by_time && !best->won) return "";
  const std::int64_t lead = is_by_time ? best->ticks - entry_.ticks : entry_.score - best->score;
  if (lead == 0 && entry_.shots != best->shots)
    return tr(Phrase("Same score. Shots: {0} to {1}"), entry_.shots, best->shots);
  if (lead == 0) return tr(Phrase("Level with your best"));
  return tr(lead > 0 ? Phrase("{0} ahead of your best") : Phrase("{0} behind your best"),
            is_by_time ? format_margin(std::abs(lead), board_.table.tick_rate)
                       : std::to_string(std::abs(lead)));
}

std::int64_t TableRecord::best_score() const {
  const auto counts = [&](const HighScore& other) {
    return !board_.table.daily || other.day() == entry_.day();
  };
  const auto best = std::ranges::find_if(scores_, counts);
  return best == scores_.end() ? 0 : best->score;
}

}  // namespace quartet
