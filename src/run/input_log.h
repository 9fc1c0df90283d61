#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/ticks.h"
#include "run/input_code.h"

namespace quartet {

inline constexpr Ticks max_replay_ticks = 100 * ticks_per_hour;
/// Leaves room in a stored file for the rest of the run.
inline constexpr std::size_t max_input_log_bytes = std::size_t{12} << 20U;

/// The length of a block of the log. It is a second of play at the usual tick rate.
inline constexpr int ticks_per_block = 60;

/// The input of every tick of a run, as compact text. Each block ends in a mark: a short checksum
/// of its inputs and of the state that they led to. docs/formats.md describes the text.
class InputLog {
 public:
  static Result<InputLog> parse(std::string_view text);
  std::string text() const;

  Ticks length() const;
  /// The code of the input that was played after `tick` others.
  InputCode at(Ticks tick) const;
  /// Whether the block that ends at `tick` is as it was recorded.
  bool mark_matches(Ticks tick, std::string_view state_hash) const;

  /// `state_hash` is called only when this tick ends a block.
  void add(InputCode code, const std::function<std::string()>& state_hash);
  /// Forgets all that follows the first `ticks`.
  void cut(Ticks ticks);
  bool is_full() const {
    return length() >= max_replay_ticks || text_.size() >= max_input_log_bytes;
  }

  bool operator==(const InputLog&) const = default;

 private:
  std::string_view block(Ticks index) const;

  std::string text_;                      // The whole blocks.
  std::vector<std::uint32_t> starts_{0};  // Where each block starts, and the next will.
  std::vector<InputCode> rest_;           // The ticks since the last whole block.
};

}  // namespace quartet
