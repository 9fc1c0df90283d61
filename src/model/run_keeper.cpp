#include "model/run_keeper.h"

#include <algorithm>
#include <utility>

#include "model/daily.h"
#include "model/fairness.h"

namespace quartet {
namespace {

// Null unless the run is a first try that has begun.
std::shared_ptr<Record> record_of_event(const Game& game, const Replay& replay) {
  if (!is_first_try(replay) || replay.result.ticks == 0) return nullptr;
  return std::make_shared<TryRecord>(game, replay);
}

}  // namespace

RunKeeper::RunKeeper(Profile& profile, const Game& game, std::optional<Autosaver> autosaver)
    : profile_(profile),
      game_(game),
      write_key_(profile.new_id()),
      autosaver_(std::move(autosaver)),
      goals_(profile.host.storage(), game) {}

void RunKeeper::watch(const Run& run) {
  if (run.flags().sets_record() && !is_first_try(run)) {
    const std::pair reached(run.status().level, run.status().outcome == Outcome::won);
    const bool is_further = reached > furthest_;
    const bool has_earned_a_goal = goals_.watch(run.simulation());
    if (is_further) due_.progress = run.simulation().clone();
    furthest_ = std::max(furthest_, reached);
    due_.goals = due_.goals || has_earned_a_goal;
    if (is_further || has_earned_a_goal) flush();
  }
  if (ending_ || !run.simulation().is_decided()) return;
  decide(run, profile_.host.now());
  save(run, WriteMode::wait_for_disk);
}

void RunKeeper::decide(const Run& run, std::int64_t date) {
  if (ending_ || !run.simulation().is_decided()) return;
  EndedRun ended{run, {}, autosaver_ ? autosaver_->run_id() : ""};
  while (!ended.run.over()) ended.run.step(no_input);
  ended.replay = ended.run.replay(date);
  ending_ = {ended.replay, is_event(ended.replay) ? record_of_event(game_, ended.replay)
                                                  : game_.make_record(ended)};
  if (ending_->record) due_.records.push_back(ending_->record);
}

void RunKeeper::save(const Run& run, WriteMode mode) {
  if (is_archived_) return;
  due_.goals = due_.goals || mode == WriteMode::wait_for_disk;
  if (autosaver_) due_.save = run.save(ending_ ? ending_->replay.date : profile_.host.now());
  // After a failure every attempt waits for the disk, as only that shows whether it has recovered.
  due_.save_mode = profile_.has_pending_writes() ? WriteMode::wait_for_disk : mode;
  flush();
}

void RunKeeper::archive(const Run& run) {
  if (is_archived_) return;
  decide(run, profile_.host.now());
  // Storing the record again brings in what other windows have entered, for the results to show.
  if (record() && std::ranges::count(due_.records, record()) == 0) due_.records.push_back(record());
  archive(ending_ ? ending_->replay : run.replay(profile_.host.now()));
}

void RunKeeper::archive(Replay replay) {
  is_archived_ = true;
  if (const auto given_up = ending_ ? nullptr : record_of_event(game_, replay))
    due_.records.push_back(given_up);
  due_.goals = true;
  if (autosaver_) due_.replay = std::move(replay);
  flush();
}

std::optional<std::string> RunKeeper::stored_file() const {
  // Another window may have finished the run.
  if (!autosaver_ || due_.save ||
      !profile_.host.storage().read(autosaver_->file()).value_or(std::nullopt))
    return std::nullopt;
  return autosaver_->file();
}

void RunKeeper::flush() {
  // Each key is reported once, and a record that is not stored deserves a warning of its own.
  const std::string key = write_key_ + (due_.records.empty() ? "" : " record");
  profile_.store(key, [self = shared_from_this()] { return self->write_what_is_due(); });
}

// Every write is tried, even after one has failed.
Result<> RunKeeper::write_what_is_due() {
  Storage& storage = profile_.host.storage();
  Result<> worst;
  const auto is_settled = [&](const Result<>& written) {
    if (!written && !is_worth_retrying(worst)) worst = written;
    return !is_worth_retrying(written);
  };
  std::erase_if(due_.records, [&](const std::shared_ptr<Record>& record) {
    return is_settled(record->store(profile_));
  });
  if (due_.goals && is_settled(goals_.store(storage))) due_.goals = false;
  if (due_.progress && is_settled(game_.store_progress(storage, **due_.progress)))
    due_.progress.reset();
  if (due_.replay && due_.records.empty() && is_settled(write_archive(*due_.replay))) {
    due_.replay.reset();
    due_.save.reset();  // The replay holds all of it, and writing it would bring the run back.
  }
  const WriteMode mode = std::exchange(due_.save_mode, WriteMode::wait_for_disk);
  if (autosaver_ && due_.save && is_settled(autosaver_->save(*due_.save, mode))) due_.save.reset();
  return worst;
}

Result<> RunKeeper::write_archive(const Replay& replay) {
  if (!autosaver_) return {};
  Storage& storage = profile_.host.storage();
  const auto count = [&](GoalProgress& progress) {
    count_earlier_runs(progress, storage, game_);
    progress.count(replay, game_.rule_sets, is_ranked(replay, game_));
  };
  return autosaver_->archive(replay).and_then(
      [&] { return change_goal_progress(storage, game_.id(), count); });
}

}  // namespace quartet
