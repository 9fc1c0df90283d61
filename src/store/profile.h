#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>

#include "platform/host.h"
#include "store/settings.h"

namespace quartet {

/// The player's files and settings, as this window reaches them. A write that fails, as on a full
/// disk, is kept here and tried again.
class Profile {
 public:
  using Write = std::function<Result<>()>;

  explicit Profile(Host& its_host) : host(its_host) {}
  virtual ~Profile() = default;
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  const Settings& settings() const { return settings_; }
  /// Stores what `change` has changed, if anything.
  void change_settings(const std::function<void(Settings&)>& change);

  /// Tells the player what went wrong with one of their files.
  virtual void report(const Error& error) = 0;
  /// Reports a failure. Returns whether `result` is a success.
  template <class T>
  bool check(const Result<T>& result) {
    if (!result) report(result.error());
    return result.has_value();
  }
  /// Returns what was loaded. After a failure it reports the error and returns a default `T`.
  template <class T>
  T or_report(Result<T> loaded) {
    check(loaded);
    return std::move(loaded).value_or(T{});
  }

  /// Runs `write`. A failure is reported once, and the write is tried again until it succeeds or a
  /// write with the same `key` replaces it. `write` must hold no reference to a screen.
  void store(const std::string& key, Write write);
  bool has_pending_writes() const { return !pending_writes_.empty(); }

  /// A name that no other call gives, in this window or in another.
  std::string new_id();

  /// Calls `work` until it returns false or the time is up.
  void work_for(std::chrono::milliseconds time, const std::function<bool()>& work) const;

  Host& host;

 protected:
  /// Takes the settings that the file holds, without storing them again. The system's wish for
  /// reduced motion applies here, so it is never stored, and lasts only as long as the wish does.
  void adopt_settings(Settings stored);
  void retry_pending_writes();

 private:
  Result<> try_write(const std::string& key, Write write);

  Settings settings_;
  Settings stored_settings_;  // As this window last read or wrote them.
  std::map<std::string, Write> pending_writes_;
  int ids_given_ = 0;
};

/// True if a write has failed, and may yet succeed. Waiting does not help with a file that a newer
/// Quartet wrote.
inline bool is_worth_retrying(const Result<>& written) {
  return !written && written.error().kind != ErrorKind::newer;
}

}  // namespace quartet
