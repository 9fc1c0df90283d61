#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace quartet::supaplex {

/// Some of a grid's cells, by index, to go through in reading order.
class CellSet {
 public:
  /// It takes no cells until it is replaced.
  CellSet() = default;
  /// All of `count` cells.
  explicit CellSet(int count) : words_(count / word_bits + 1), count_(count) {
    for (int index = 0; index < count; ++index) add(index);
  }

  bool is_unset() const { return count_ == 0; }

  /// Ignores a cell that there is not.
  void add(unsigned index) {
    if (index < count_) words_[index / word_bits] |= bit_of(index);
  }

  /// With the cell before it and the one after.
  void add_with_neighbours(unsigned index) {
    if (index + 1 < count_ && (index + 1) % word_bits > 1) {
      words_[index / word_bits] |= 7 * bit_of(index - 1);
      return;
    }
    for (const unsigned each : {index - 1, index, index + 1}) add(each);
  }

  /// Keeps the cells for which `stays` is true. It must add none.
  void sift(const auto& stays) {
    for (int first = 0; std::uint64_t& word : words_) {
      std::uint64_t kept = word;
      for (std::uint64_t left = word; left != 0; left &= left - 1) {
        if (!stays(first + std::countr_zero(left))) kept ^= left & ~(left - 1);
      }
      word = kept;
      first += word_bits;
    }
  }

  /// Takes each cell out in turn, and calls `visit` with it. One that is added meanwhile is visited
  /// too if its turn is still to come, and otherwise stays.
  void drain(const auto& visit) {
    for (int first = 0; std::uint64_t& word : words_) {
      for (std::uint64_t ahead = ~std::uint64_t{0}; (word & ahead) != 0;) {
        const int place = std::countr_zero(word & ahead);
        word &= ~bit_of(place);
        ahead = ~(2 * bit_of(place) - 1);
        visit(first + place);
      }
      first += word_bits;
    }
  }

 private:
  static constexpr int word_bits = 64;
  static std::uint64_t bit_of(unsigned index) { return std::uint64_t{1} << (index % word_bits); }

  std::vector<std::uint64_t> words_;
  unsigned count_ = 0;
};

}  // namespace quartet::supaplex
