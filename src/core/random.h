#pragma once

#include <cstdint>
#include <utility>

#include "core/geometry.h"

namespace quartet {

/// The RNG: SplitMix64. It gives the same numbers on every platform, which the standard library's
/// distributions do not.
class Random {
 public:
  constexpr Random() = default;
  constexpr explicit Random(std::uint64_t seed) : state_(static_cast<std::int64_t>(seed)) {}

  /// An RNG seeded from a position, so the same position always gives the same numbers.
  static constexpr Random at(Point place) {
    return Random(static_cast<std::uint64_t>(place.x) << 32U | static_cast<std::uint32_t>(place.y));
  }

  /// From 0 up to, but not including, `limit`.
  constexpr int below(int limit) {
    return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(limit) >> 32U);
  }
  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  constexpr bool chance(int percent) { return below(100) < percent; }
  /// -1 or 1.
  constexpr int sign() { return 2 * below(2) - 1; }

  /// Fisher and Yates's shuffle.
  constexpr void shuffle(auto& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

  bool operator==(const Random&) const = default;
  static void fields(auto& self, auto&& field) { field("state", self.state_); }

 private:
  constexpr std::uint64_t next() {
    std::uint64_t bits = static_cast<std::uint64_t>(state_) + 0x9e3779b97f4a7c15;
    state_ = static_cast<std::int64_t>(bits);
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
  }

  std::int64_t state_ = 1;  // Signed, as every stored number is.
};

}  // namespace quartet
