#pragma once

#include <vector>

#include "core/geometry.h"
#include "games/supaplex/common/footer.h"
#include "games/supaplex/rules/classic/agenda.h"
#include "games/supaplex/rules/classic/cell.h"

namespace quartet::supaplex::classic {

inline constexpr int most_cells = 65'536;

/// The cells, one row after another, with no edges: the cell to the right of a row's last is the
/// next row's first. Above and below the board lies the original's other memory, where Murphy can
/// walk if the border is open. A cell is named by its index in `cells`.
struct Board {
  /// How many cells above the board Murphy can walk in. Below it he has those of the footer.
  static constexpr int cells_above = 344;

  Size size;
  std::vector<Cell> cells;
  Agenda agenda;  ///< Derived from `cells`, so it is neither stored nor compared.

  /// No rule reaches further from Murphy than this: a push, a blast below it, and its tidying up.
  int margin() const { return 3 * size.width + 4; }
  int cell_count() const { return end() + Footer::size + margin(); }

  /// The top left cell, and the one after the bottom right.
  int first() const { return margin() + cells_above; }
  int end() const { return first() + size.area(); }
  bool contains(int index) const { return index >= first() && index < end(); }
  bool is_walkable(int index) const { return index >= margin() && index < end() + Footer::size; }

  /// The top and bottom rows never take turns, and nor do the two cells next to them in memory.
  int first_with_turns() const { return first() + size.width + 1; }
  int end_of_turns() const { return end() - size.width - 1; }

  int index_of(Point at) const { return first() + at.y * size.width + at.x; }
  /// Above the board, y is negative.
  Point place_of(int index) const {
    const int shifted = index - first() + size.width * first();
    return {shifted % size.width, shifted / size.width - first()};
  }

  int above(int index) const { return index - size.width; }
  int below(int index) const { return index + size.width; }
  int next_to(int index, Direction direction) const {
    return index + offset(direction).x + offset(direction).y * size.width;
  }

  Cell operator[](int index) const { return cells[index]; }

  void set(int index, Cell cell) {
    agenda.replace(index, cells[index].kind, cell.kind);
    cells[index] = cell;
    // Only these cells can set a stone going. A stone looks beside and below itself, and a zonk
    // also looks up to the right.
    if (is_roomy(cell) || is_round(cell) || cell == marker::fall_claim) {
      agenda.wake_three(index);
      agenda.wake_three(above(index));
    }
    if (cell.kind == Kind::zonk) agenda.wake_three(below(index));
  }
  void set_phase(int index, Phase phase) { set(index, {cells[index].kind, phase}); }

  /// For an object in its own turn, if the new phase means nothing to its neighbours.
  void count_on(int index, Phase phase) { cells[index].phase = phase; }

  /// Quirk: this spares a flame, but nothing else, not even hardware.
  void wipe(int index) {
    if (cells[index].kind != Kind::flame) set(index, blank);
  }

  bool operator==(const Board& other) const { return size == other.size && cells == other.cells; }
  static void fields(auto& self, auto&& field) {
    field("size", self.size);
    field("cells", self.cells);
  }
};

}  // namespace quartet::supaplex::classic
