#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/ticks.h"

namespace quartet {

inline constexpr Ticks max_replay_ticks = 100 * ticks_per_hour;
/// It leaves room for the rest of a run in a stored file.
inline constexpr std::size_t max_input_log_bytes = std::size_t{12} << 20U;

/// The input of every tick of a run, as compact text, with a mark after each second that vouches
/// for its inputs and for the state that they led to. docs/formats.md describes the text.
class InputLog {
 public:
  static Result<InputLog> parse(std::string_view text);
  std::string text() const;

  Ticks length() const;
  /// The code of the input that was played after `tick` others.
  std::uint64_t at(Ticks tick) const;
  /// Whether the second that ends at `tick` is as it was recorded.
  bool mark_matches(Ticks tick, std::string_view state_hash) const;

  /// `state_hash` is asked only when this tick ends a second.
  void add(std::uint64_t code, const std::function<std::string()>& state_hash);
  /// Forgets all that follows the first `ticks`.
  void cut(Ticks ticks);
  bool is_full() const {
    return length() >= max_replay_ticks || text_.size() >= max_input_log_bytes;
  }

  bool operator==(const InputLog&) const = default;

 private:
  std::string_view second(Ticks index) const;

  std::string text_;                      // The whole seconds.
  std::vector<std::uint32_t> starts_{0};  // Of each of them in `text_`, and of the next.
  std::vector<std::uint64_t> rest_;       // The codes of the ticks since.
};

}  // namespace quartet
