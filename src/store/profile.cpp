#include "store/profile.h"

#include "core/hash.h"
#include "store/settings_changes.h"

namespace quartet {

void Profile::adopt_settings(Settings stored) {
  if (host.prefers_reduced_motion()) {
    stored.shake = stored.shake && stored.wants_shake;
    stored.flashing = stored.flashing && stored.wants_flashing;
  }
  settings_ = stored_settings_ = std::move(stored);
}

void Profile::change_settings(const std::function<void(Settings&)>& change) {
  const Settings before = settings_;
  change(settings_);
  if (settings_.shake != before.shake) settings_.wants_shake = settings_.shake;
  if (settings_.flashing != before.flashing) settings_.wants_flashing = settings_.flashing;
  store("settings", [this] {
    if (settings_ == stored_settings_) return Result<>();
    return save_changes(host.storage(), stored_settings_, settings_).map([this] {
      stored_settings_ = settings_;
    });
  });
}

void Profile::store(const std::string& key, Write write) {
  const bool has_warned = pending_writes_.erase(key) > 0;
  const Result<> written = try_write(key, std::move(write));
  if (!has_warned) check(written);
}

void Profile::retry_pending_writes() {
  for (auto& [key, write] : std::exchange(pending_writes_, {}))
    static_cast<void>(try_write(key, std::move(write)));
}

Result<> Profile::try_write(const std::string& key, Write write) {
  Result<> written = write();
  if (is_worth_retrying(written)) pending_writes_.emplace(key, std::move(write));
  return written;
}

std::string Profile::new_id() {
  return hash_of_bytes(fmt::format("{} {} {}", host.now(), host.uptime().count(), ++ids_given_));
}

void Profile::work_for(std::chrono::milliseconds time, const std::function<bool()>& work) const {
  const auto end = host.uptime() + time;
  while (work() && host.uptime() < end) {
  }
}

}  // namespace quartet
