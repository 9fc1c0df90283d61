#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>

#include "core/result.h"

namespace quartet {

/// Writes that have failed, as on a full disk, and are to be tried again.
class PendingWrites {
 public:
  using Write = std::function<Result<>()>;

  bool contains(const std::string& key) const { return writes_.contains(key); }
  bool empty() const { return writes_.empty(); }

  /// Runs `write`, and keeps it if it fails. It replaces any pending write that has the same `key`.
  Result<> run(const std::string& key, Write write) {
    writes_.erase(key);
    Result<> result = write();
    if (is_worth_retrying(result)) writes_.emplace(key, std::move(write));
    return result;
  }

  void retry() {
    for (auto& [key, write] : std::exchange(writes_, {}))
      static_cast<void>(run(key, std::move(write)));
  }

 private:
  // Waiting does not help with a file that a newer Quartet wrote.
  static bool is_worth_retrying(const Result<>& result) {
    return !result && result.error().kind != ErrorKind::newer;
  }

  std::map<std::string, Write> writes_;
};

}  // namespace quartet
