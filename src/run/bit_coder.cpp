#include "run/bit_coder.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

// Share codes depend on every number in this file.

namespace quartet {
namespace {

constexpr int whole_bit = 256;  // Logarithms are in 256ths of a bit.
constexpr int whole_weight = 1 << 16;
constexpr unsigned table_bits = 18;

// Both are exact at powers of two, and straight between them.
int log_of(unsigned number) {
  const int exponent = static_cast<int>(std::bit_width(number)) - 1;
  return (exponent - 1) * whole_bit + static_cast<int>(number * whole_bit >> exponent);
}

std::int64_t power_of(int log) {
  return std::int64_t{whole_bit + log % whole_bit} << log / whole_bit;
}

int chance_at(int log_odds) {
  const std::int64_t odds = power_of(std::min(std::abs(log_odds), 12 * whole_bit));
  const auto unlikely = static_cast<int>(std::int64_t{certainty} * whole_bit / (whole_bit + odds));
  return log_odds < 0 ? unlikely : certainty - unlikely;
}

}  // namespace

ArithmeticCoder::ArithmeticCoder(std::string_view bytes) : is_reading_(true), unread_(bytes) {
  for (int byte = 0; byte < 4; ++byte) value_ = value_ << 8U | next_byte();
}

std::uint32_t ArithmeticCoder::next_byte() {
  if (unread_.empty()) return 0;
  const auto byte = static_cast<unsigned char>(unread_.front());
  unread_.remove_prefix(1);
  return byte;
}

bool ArithmeticCoder::code(bool bit, int chance_of_one) {
  // Zeros, which are the usual bit, take the lower part. A long run of them then gives bytes of 0,
  // which a share code need not escape.
  const auto middle = static_cast<std::uint32_t>(
      low_ + std::uint64_t{high_ - low_} * (certainty - chance_of_one) / certainty);
  if (is_reading_) bit = value_ > middle;
  if (bit) {
    low_ = middle + 1;
  } else {
    high_ = middle;
  }
  // A top byte on which both ends agree is settled.
  while ((low_ ^ high_) >> 24U == 0) {
    if (!is_reading_) written_ += static_cast<char>(low_ >> 24U);
    low_ <<= 8U;
    high_ = high_ << 8U | 0xFFU;
    value_ = value_ << 8U | next_byte();
  }
  return bit;
}

std::string ArithmeticCoder::finish() const { return written_ + static_cast<char>(high_ >> 24U); }

BitPredictor::BitPredictor() : counts_(std::size_t{1} << table_bits) {
  for (auto& weights : weights_) weights.fill(whole_weight * 3 / 10);
}

bool BitPredictor::code(ArithmeticCoder& coder, bool bit, int kind, const Contexts& contexts) {
  constexpr int learning_divisor = 1 << 15;
  constexpr int longest_memory = 1000;  // bits
  std::array<int, context_count>& weights = weights_[kind];
  std::array<Counts*, context_count> counts{};
  std::array<int, context_count> log_odds{};
  std::int64_t sum = 0;
  for (int index = 0; index < context_count; ++index) {
    counts[index] = &counts_[contexts[index] >> (64 - table_bits)];
    const auto [zeros, ones] = *counts[index];
    // Each count starts at a third, so that a new context predicts nothing.
    log_odds[index] = log_of(3 * ones + 1U) - log_of(3 * zeros + 1U);
    sum += std::int64_t{weights[index]} * log_odds[index];
  }
  const int chance = chance_at(static_cast<int>(sum / whole_weight));
  bit = coder.code(bit, chance);

  const int error = (bit ? certainty : 0) - chance;
  for (int index = 0; index < context_count; ++index) {
    weights[index] = std::clamp(weights[index] + log_odds[index] * error / learning_divisor,
                                -4 * whole_weight, 4 * whole_weight);
    Counts& seen = *counts[index];
    if (++seen[bit ? 1 : 0] < longest_memory) continue;
    for (std::uint16_t& count : seen) count = static_cast<std::uint16_t>((count + 1) / 2);
  }
  return bit;
}

}  // namespace quartet
