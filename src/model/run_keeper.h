#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/goal_tracker.h"
#include "store/autosaves.h"

namespace quartet {

/// Decides what is stored of one attempt, and when: its autosave, its goals, its record and its
/// replay. Whatever cannot be written stays here, and the profile keeps the keeper until it is.
class RunKeeper : public std::enable_shared_from_this<RunKeeper> {
 public:
  using WriteMode = Autosaver::WriteMode;

  /// Without an `autosaver` the run leaves no autosave and no replay.
  RunKeeper(Profile& profile, const Game& game, std::optional<Autosaver> autosaver);

  /// Call it after each tick. Goals, new levels and the record are stored on the tick that earns
  /// them, as the window may close at any moment.
  void watch(const Run& run);
  /// The run has gone back, and may end in another way. A record that it has set stays.
  void on_rewind() { ending_.reset(); }
  /// Writes the autosave. A decided run has one too, because the player may yet rewind.
  void save(const Run& run, WriteMode mode);
  /// Makes the record of a decided run, dated `date`, unless it has one.
  void decide(const Run& run, std::int64_t date);
  /// Stores the record and the replay, and only then deletes the autosave.
  void archive(const Run& run);
  /// Archives a run that is given up without being loaded.
  void archive(Replay replay);

  bool is_archived() const { return is_archived_; }
  /// Null until the run is decided, and for practice at a daily event.
  std::shared_ptr<Record> record() const { return ending_ ? ending_->record : nullptr; }
  /// The autosave's file, if the run is on the disk as it was last saved.
  std::optional<std::string> stored_file() const;

 private:
  struct Ending {
    Replay replay;
    std::shared_ptr<Record> record;
  };

  void flush();
  Result<> write_what_is_due();
  Result<> write_archive(const Replay& replay);

  Profile& profile_;
  const Game& game_;
  std::string write_key_;  // Not the run's id, as a run may be resumed while its save is pending.
  std::optional<Autosaver> autosaver_;
  GoalTracker goals_;
  std::pair<int, bool> furthest_{1, false};  // The level that was reached, and whether it was won.
  std::optional<Ending> ending_;
  bool is_archived_ = false;

  // What is yet to be written.
  struct {
    bool goals = false;
    std::optional<SimulationPtr> progress;
    std::vector<std::shared_ptr<Record>> records;
    std::optional<Replay> replay;
    std::optional<Save> save;
    WriteMode save_mode = WriteMode::wait_for_disk;
  } due_;
};

}  // namespace quartet
