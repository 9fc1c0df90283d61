#pragma once

#include <string>
#include <vector>

#include "games/supaplex/rules/cell.h"
#include "games/supaplex/rules/cell_set.h"

namespace quartet::supaplex {

inline constexpr int max_map_side = 256;  // cells

struct Grid {
  Size size;
  std::vector<Cell> cells;  ///< In reading order.

  // Most of a map is idle, so a tick visits only the cells in these two sets. The sets are derived
  // from `cells`, so they are neither stored nor compared. While they are unset, the next tick
  // fills them with every cell.
  CellSet timed;  ///< Cells whose timers may be running.
  CellSet awake;  ///< Cells whose objects may be able to act.

  /// Builds a grid from rows of glyphs, which must be valid and of equal length.
  static Grid of(const std::vector<std::string>& rows);
  std::vector<std::string> rows() const;

  bool contains(Point at) const {
    return at.x >= 0 && at.x < size.width && at.y >= 0 && at.y < size.height;
  }
  int count(Kind kind) const;
  int index_of(Point at) const { return at.y * size.width + at.x; }
  Point place_of(int index) const { return {index % size.width, index / size.width}; }

  /// Every position outside the grid reads as a wall.
  const Cell& operator[](Point at) const {
    static constexpr Cell outside{Kind::wall};
    return contains(at) ? cells[index_of(at)] : outside;
  }
  /// Returns a cell for writing, and wakes the objects that it affects. `at` must be inside the
  /// grid.
  Cell& edit(Point at) {
    timed.add(index_of(at));
    wake(index_of(at));
    return cells[index_of(at)];
  }

  /// Stores a busy cell. Unlike `edit`, this wakes nothing: a busy cell cannot let a neighbour
  /// move.
  void occupy(Point at, Cell busy) {
    timed.add(index_of(at));
    cells[index_of(at)] = busy;
  }

  /// Wakes the cell, the two beside it and the three above it, because what a stone does depends on
  /// the cells beside it and the three below it.
  void wake(int index) {
    awake.add_with_neighbours(index);
    if (index >= size.width) awake.add_with_neighbours(index - size.width);
  }
  bool is_empty(Point at) const { return (*this)[at].kind == Kind::empty; }

  bool operator==(const Grid& other) const { return size == other.size && cells == other.cells; }
  static void fields(auto& self, auto&& field) {
    field("size", self.size);
    field("cells", self.cells);
  }
};

}  // namespace quartet::supaplex
