#pragma once

#include <cstdint>
#include <string>
#include <vector>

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
  /// That moment on the player's clock, as "2026-12-25 18:30".
  virtual std::string local_time(std::int64_t unix_time) const = 0;

  /// The languages that the system is set to, best first.
  virtual std::vector<std::string> preferred_languages() const = 0;

  /// Whether keys should also send what they type. Off, an input method cannot swallow them.
  virtual void set_typing(bool typing) = 0;

  /// A page in a browser cannot.
  virtual bool can_quit() const { return true; }

  virtual bool fullscreen() const = 0;
  virtual void set_fullscreen(bool fullscreen) = 0;
};

}  // namespace quartet
