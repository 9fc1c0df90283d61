#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace quartet::supaplex {

/// A bit set of cell indices, which is iterated in reading order.
class CellSet {
 public:
  /// A set with no size yet. It ignores `add` until a sized set is assigned to it.
  CellSet() = default;
  /// A set that holds all of `count` cells.
  explicit CellSet(int count) : words_(count / word_bits + 1), count_(count) {
    for (int index = 0; index < count; ++index) add(index);
  }

  bool is_unset() const { return count_ == 0; }

  /// Ignores an index that is out of range.
  void add(unsigned index) {
    if (index < count_) words_[index / word_bits] |= bit_of(index);
  }

  /// Adds `index`, `index - 1` and `index + 1`.
  void add_with_neighbours(unsigned index) {
    if (index + 1 < count_ && (index + 1) % word_bits > 1) {
      words_[index / word_bits] |= 7 * bit_of(index - 1);
      return;
    }
    for (const unsigned each : {index - 1, index, index + 1}) add(each);
  }

  /// Keeps only the cells for which `stays` returns true. `stays` must not add cells to this set.
  void keep_if(const auto& stays) {
    for (int first = 0; std::uint64_t& word : words_) {
      std::uint64_t kept = word;
      for (std::uint64_t left = word; left != 0; left &= left - 1) {
        if (!stays(first + std::countr_zero(left))) kept ^= left & ~(left - 1);
      }
      word = kept;
      first += word_bits;
    }
  }

  /// Removes each cell in order, and calls `visit` with it. If `visit` adds a later cell, that cell
  /// is visited in this pass. Any other added cell stays in the set for the next pass.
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
