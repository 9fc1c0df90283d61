#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace quartet::supaplex {

/// Some of a grid's cells, by index, to go through in reading order while it changes.
class CellSet {
 public:
  CellSet() = default;
  /// All of `count` cells.
  explicit CellSet(int count)
      : words_((count + word_bits - 1) / word_bits, ~std::uint64_t{0}), count_(count) {}

  int capacity() const { return count_; }

  /// Ignores a cell that there is not.
  void add(int index) {
    if (index >= 0 && index < count_) words_[index / word_bits] |= bit_of(index);
  }

  /// Takes each cell out in turn, and calls `visit` with it. One that is added meanwhile is visited
  /// too if its turn is still to come, and otherwise stays.
  void drain(const auto& visit) {
    for (int word = 0; word < std::ssize(words_); ++word) {
      for (std::uint64_t ahead = ~std::uint64_t{0}; (words_[word] & ahead) != 0;) {
        const int index = word * word_bits + std::countr_zero(words_[word] & ahead);
        words_[word] &= ~bit_of(index);
        ahead = ~(2 * bit_of(index) - 1);
        if (index < count_) visit(index);
      }
    }
  }

 private:
  static constexpr int word_bits = 64;
  static std::uint64_t bit_of(int index) {
    return std::uint64_t{1} << (static_cast<unsigned>(index) % word_bits);
  }

  std::vector<std::uint64_t> words_;
  int count_ = 0;
};

}  // namespace quartet::supaplex
