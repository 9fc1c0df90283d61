#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ticks.h"
#include "platform/disk.h"
#include "platform/storage.h"

namespace quartet {

enum class Handover : std::uint8_t {
  copied,
  under_way,  ///< The host will tell the player how it went.
};

/// Asks the host for text from the player. The labels are already translated.
struct TextRequest {
  std::string label;
  std::string text;
  int longest = 0;  ///< In characters.
  std::string done_label;
  std::string cancel_label;
};

/// The services that the program needs from the machine. In the other direction, a host feeds a
/// `Shell` with events and time, shows its canvas and plays its sound.
class Host {
 public:
  virtual ~Host() = default;

  virtual Storage& storage() = 0;
  /// Whether the player has stored something that a browser has not promised to keep.
  virtual bool may_delete_files() const { return false; }

  /// Unix time, in seconds. However the clock is set, it is a date that files can hold.
  std::int64_t now() const { return std::clamp<std::int64_t>(unix_time(), 0, last_date); }
  virtual std::int64_t unix_time() const = 0;
  /// A monotonic clock with an arbitrary start, for limiting background work within a frame.
  virtual std::chrono::microseconds uptime() const = 0;

  /// Formats a Unix time in the player's time zone, as "2026-12-25 18:30".
  virtual std::string local_time(std::int64_t date) const = 0;
  /// The day in that time zone, as "2026-12-25".
  std::string local_date(std::int64_t date) const {
    const std::string time = local_time(std::min(date, last_date));
    return time.substr(0, time.find(' '));
  }

  /// The system's preferred languages, the most preferred first.
  virtual std::vector<std::string> preferred_languages() const = 0;
  /// Whether the system's settings ask programs for less animation.
  virtual bool prefers_reduced_motion() const = 0;

  /// Turns text input events on or off. While they are off, an input method cannot swallow key
  /// presses.
  virtual void set_typing(bool typing) = 0;

  /// Saves a file as a download. Returns its path, or its name, to show to the player.
  virtual Result<std::string> export_file(const std::string& name, std::string_view bytes) = 0;
  /// Returns null if the host cannot browse files. Use `ask_for_file` then.
  virtual const Disk* disk() const { return nullptr; }
  /// Opens the system's file picker. The choice arrives later, as a `FileEvent` or a `FilesEvent`.
  virtual void ask_for_file(bool /*wants_folder*/) {}

  /// The address of the browser version, which a code's link starts with. It may be empty.
  virtual std::string site_address() const = 0;
  /// Puts text on the clipboard, or on a phone's share sheet.
  virtual Result<Handover> share(const std::string& text) = 0;
  /// Returns nullopt if the text will arrive later, as a `PasteEvent`, or not at all.
  virtual std::optional<std::string> read_clipboard() = 0;

  /// Asks with a phone's own keyboard, until typing is turned off. The text arrives as an
  /// `AnswerEvent`. Returns false if the host has no such keyboard.
  virtual bool ask_for_text(const TextRequest& /*request*/) { return false; }

  /// False in a browser, where a page cannot close itself.
  virtual bool can_quit() const { return true; }

  virtual bool fullscreen() const = 0;
  virtual void set_fullscreen(bool fullscreen) = 0;
};

}  // namespace quartet
