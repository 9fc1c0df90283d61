#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/host.h"
#include "platform/memory_storage.h"

namespace quartet {

/// A host with no window and no disk, whose clock stands still: for `sim`, and for tests.
class HeadlessHost : public Host {
 public:
  Storage& storage() override { return memory; }
  std::int64_t unix_time() const override { return clock; }
  /// Advances by a fixed step on every call, so that time-limited background work does the same
  /// amount on every machine.
  std::chrono::microseconds uptime() const override {
    return uptime_ += std::chrono::microseconds(10);
  }
  Result<std::string> export_file(const std::string& name, std::string_view bytes) override {
    exported[name] = bytes;
    return name;
  }
  std::string local_time(std::int64_t date) const override;
  std::vector<std::string> preferred_languages() const override { return system_languages; }
  bool prefers_reduced_motion() const override { return reduces_motion; }
  void set_typing(bool now_typing) override { typing = now_typing; }
  std::string site_address() const override { return site; }
  Result<Handover> share(const std::string& text) override {
    clipboard = text;
    return Handover::copied;
  }
  std::optional<std::string> read_clipboard() override { return clipboard; }
  bool may_delete_files() const override { return is_fragile; }
  bool fullscreen() const override { return fullscreen_; }
  void set_fullscreen(bool fullscreen) override { fullscreen_ = fullscreen; }

  void pass_time(std::chrono::microseconds time) { uptime_ += time; }

  MemoryStorage memory;
  std::map<std::string, std::string> exported;
  std::string site;
  std::string clipboard;
  std::int64_t clock = 0;
  bool typing = false;
  bool is_fragile = false;
  bool reduces_motion = false;
  std::vector<std::string> system_languages;

 private:
  bool fullscreen_ = false;
  mutable std::chrono::microseconds uptime_{};
};

}  // namespace quartet
