#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "platform/disk.h"
#include "platform/storage.h"

namespace quartet {

/// What the program asks of the machine. In the other direction, a host feeds a `Shell` with
/// events and time, shows its canvas and plays its sound.
class Host {
 public:
  virtual ~Host() = default;

  virtual Storage& storage() = 0;

  /// Unix time, in seconds.
  virtual std::int64_t now() const = 0;
  /// A steady clock from any start, for sharing a frame with background work.
  virtual std::chrono::microseconds uptime() const = 0;

  /// That moment on the player's clock, as "2026-12-25 18:30".
  virtual std::string local_time(std::int64_t unix_time) const = 0;

  /// The languages that the system is set to, best first.
  virtual std::vector<std::string> preferred_languages() const = 0;

  /// Whether keys should also send what they type. Off, an input method cannot swallow them.
  virtual void set_typing(bool typing) = 0;

  /// Hands the player a file, and returns what to tell them: where it is, or its name.
  virtual Result<std::string> export_file(const std::string& name, std::string_view bytes) = 0;
  /// Null where the player's files cannot be browsed, and `ask_for_file` must do.
  virtual const Disk* disk() const { return nullptr; }
  /// Opens the system's own picker. If the player chooses a file, it comes as an event.
  virtual void ask_for_file() {}

  /// A page in a browser cannot.
  virtual bool can_quit() const { return true; }

  virtual bool fullscreen() const = 0;
  virtual void set_fullscreen(bool fullscreen) = 0;
};

}  // namespace quartet
