#pragma once

#include <string>
#include <utility>

#include "platform/memory_storage.h"

namespace quartet {

/// Merges a backup's files, which are `theirs`, into the player's own. Each kind of file is merged
/// by the code that knows it, which must remove it from `theirs` even if that fails. Whatever is
/// left at the end is copied as it is.
class Merger {
 public:
  Merger(Storage& its_ours, MemoryStorage its_theirs)
      : ours(its_ours), theirs(std::move(its_theirs)) {}

  /// Keeps the first error. A merge goes on past a file that fails.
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
  /// Takes each file of theirs that we lack. One that differs from ours is an error.
  void take_the_rest();

  Storage& ours;
  MemoryStorage theirs;

 private:
  Result<> result_;
};

}  // namespace quartet
