#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "core/ticks.h"
#include "games/supaplex/rules/classic/cell.h"

namespace quartet::supaplex::classic {

/// Flames, bugs and turning enemies advance only on a beat, which is every fourth frame.
constexpr bool is_beat(Ticks frame) { return (frame & 3) == 0; }
constexpr bool is_before_beat(Ticks frame) { return is_beat(frame + 1); }

/// When an object can next do something, unless a cell near it changes first.
enum class NextTurn : std::uint8_t { next_frame, on_beat, before_beat, when_woken };

/// Knows which cells need a turn. The original lists every object in each frame, and gives a turn
/// to each that still has its listed kind. Most of those turns do nothing, so this leaves them out.
class Agenda {
 public:
  /// An unset agenda, which ignores changes.
  Agenda() = default;
  /// The cells from `first` up to `end` take turns. They all start awake.
  Agenda(const std::vector<Cell>& cells, int first, int end)
      : words_(cells.size() / word_bits + 2),
        listed_(cells.size()),
        first_(first),
        end_(std::max(first, end)) {
    for (int index = first; index < end; ++index) replace(index, Kind::empty, cells[index].kind);
  }

  bool is_unset() const { return words_.empty(); }

  /// Wakes a cell. Must be called whenever a cell is written.
  void replace(int index, Kind before, Kind after) {
    has_changed_ = true;
    if (index < first_ || index >= end_) return;
    Word& word = word_of(index);
    const Bits bit = bit_of(index);
    word.actors = takes_turns(after) ? word.actors | bit : word.actors & ~bit;
    word.awake |= bit;
    if (index <= turn_ || (word.replaced & bit) != 0) return;
    word.replaced |= bit;
    listed_[index] = before;
  }

  /// Wakes the cell and the two beside it.
  void wake_three(int middle) {
    if (middle + 1 < first_ || middle > end_ || is_unset()) return;
    constexpr Bits three = 7;
    const unsigned place = place_of(middle - 1);
    Word* word = &word_of(middle - 1);
    word[0].awake |= three << place;
    if (place > word_bits - 3) word[1].awake |= three >> (word_bits - place);
  }

  void wake_all() {
    for (Word& word : words_) word.awake = ~Bits{0};
  }

  /// Calls `take_turn(index)` for the cells that need it, in reading order. A cell that is woken by
  /// an earlier one still has its turn in this frame.
  void give_turns(Ticks frame, const std::vector<Cell>& cells, const auto& take_turn) {
    const std::span words(words_.begin() + first_ / word_bits,
                          words_.begin() + end_ / word_bits + 1);
    if (is_beat(frame) || is_before_beat(frame)) {
      const auto waiting = is_beat(frame) ? &Word::on_beat : &Word::before_beat;
      for (Word& word : words) word.awake |= std::exchange(word.*waiting, 0);
    }
    for (int base = first_ - first_ % word_bits; Word & word : words) {
      for (Bits due = word.awake & word.actors; due != 0;) {
        const Bits bit = due & (~due + 1);
        const int index = turn_ = base + std::countr_zero(due);
        due ^= bit;
        if ((word.replaced & bit) == 0 || listed_[index] == cells[index].kind)
          word.put_off(bit, take_turn(index));
        // Most turns change nothing, and then the next need not wait for this one's result.
        if (std::exchange(has_changed_, false)) due = word.awake & word.actors & ~(2 * bit - 1);
      }
      word.replaced = 0;
      base += word_bits;
    }
    turn_ = between_passes;
  }

 private:
  using Bits = std::uint64_t;
  static constexpr int word_bits = 64;
  static constexpr int between_passes = std::numeric_limits<int>::max();

  // A bit for each of 64 cells.
  struct Word {
    Bits actors = 0;  // The cells whose kind takes turns.
    Bits awake = 0;
    Bits on_beat = 0;
    Bits before_beat = 0;
    Bits replaced = 0;  // Written in this pass, before their turn. `listed_` has their old kinds.

    void put_off(Bits bit, NextTurn next) {
      if (next == NextTurn::next_frame) return;
      awake &= ~bit;
      if (next == NextTurn::on_beat) on_beat |= bit;
      if (next == NextTurn::before_beat) before_beat |= bit;
    }
  };

  static unsigned place_of(unsigned index) { return index % word_bits; }
  static Bits bit_of(unsigned index) { return Bits{1} << place_of(index); }
  Word& word_of(unsigned index) { return words_[index / word_bits]; }

  std::vector<Word> words_;
  std::vector<Kind> listed_;
  int first_ = 0;
  int end_ = 0;
  int turn_ = between_passes;  // The cell whose turn it is.
  bool has_changed_ = false;
};

}  // namespace quartet::supaplex::classic
