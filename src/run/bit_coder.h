#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Compression by prediction, in integers only, so that every platform agrees. Writing and reading
// are the same calls: the writer's bit is returned as it is, and the reader's is ignored.

namespace quartet {

/// Chances are out of this.
inline constexpr int certainty = 1 << 16;

/// A binary arithmetic coder. A bit takes the less room, the likelier it is said to be.
class ArithmeticCoder {
 public:
  /// Writes.
  ArithmeticCoder() = default;
  /// Reads `bytes`, which must outlive the coder. Zeros follow their end.
  explicit ArithmeticCoder(std::string_view bytes);

  bool code(bool bit, int chance_of_one);
  /// All that has been written.
  std::string finish() const;

 private:
  std::uint32_t next_byte();

  bool is_reading_ = false;
  std::string_view unread_;
  std::string written_;
  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xFFFF'FFFF;
  std::uint32_t value_ = 0;
};

/// Predicts bits by context mixing. Each context counts the bits that have come in it, and a
/// weighted sum of their log odds is the prediction. The weights learn which contexts to trust.
class BitPredictor {
 public:
  static constexpr int context_count = 6;
  static constexpr int kind_count = 3;
  /// Hashes of what is known before a bit.
  using Contexts = std::array<std::uint64_t, context_count>;

  BitPredictor();

  /// Each `kind` of bit has weights of its own.
  bool code(ArithmeticCoder& coder, bool bit, int kind, const Contexts& contexts);

 private:
  using Counts = std::array<std::uint16_t, 2>;  // Of zeros and of ones.

  std::vector<Counts> counts_;
  std::array<std::array<int, context_count>, kind_count> weights_{};
};

}  // namespace quartet
