#pragma once

#include <functional>
#include <string>
#include <utility>

#include "platform/memory_storage.h"
#include "run/replay.h"
#include "store/job.h"

namespace quartet {

/// Merges a backup's files, which are `theirs`, into the player's own. Each kind of file is merged
/// by the code that knows it, which must remove it from `theirs` even if that fails. Whatever is
/// left at the end is copied as it is. The work is done in the steps of a `Job`.
class Merger {
 public:
  Merger(Job& job, Storage& its_ours, MemoryStorage its_theirs, int its_today,
         std::function<bool(const Replay&)> is_altered)
      : ours(its_ours),
        theirs(std::move(its_theirs)),
        today(its_today),
        job_(job),
        is_altered_(std::move(is_altered)) {}

  /// Adds a step to the job. Whatever it reads of our files, it must also write in that step.
  void add_step(std::function<void()> step);

  /// Remembers the first error, and returns whether `result` is a success. The merge goes on.
  template <class T>
  bool check(const Result<T>& result) {
    if (!result && result_) result_ = pass_on(result);
    return result.has_value();
  }
  Result<> result() const { return result_; }

  /// If the backup has that `Document`, calls `add(our_value, their_value)` and stores ours.
  /// Returns whether it has done that.
  bool merge(const auto& document, const auto& add) {
    const auto read = document.load(theirs);
    theirs.remove(document.name.file);
    if (!check(read)) return false;
    const auto& found = *read;
    return found && check(document.change(ours, [&](auto& value) { add(value, *found); }));
  }

  /// Stores one of their files under that name, in place of any that we have.
  void take(const std::string& file, const std::string& our_name);
  /// Adds the steps that take each file of theirs that we lack. One that differs from ours is an
  /// error.
  void take_the_rest();

  /// Whether their file is the replay of a game that was altered, and so proves no record.
  bool has_altered_replay(const std::string& file);

  Storage& ours;
  MemoryStorage theirs;
  int today;  ///< Days since 1970.

 private:
  void take_unless_ours(const std::string& file);

  Job& job_;
  std::function<bool(const Replay&)> is_altered_;
  Result<> result_;
};

}  // namespace quartet
