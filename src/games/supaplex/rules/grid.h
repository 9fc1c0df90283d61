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

  // Most of a map lies still, and a tick looks only at these. They follow from the cells, so they
  // are neither stored nor compared; a grid that has none yet starts with all.
  CellSet timed;    ///< Those whose timers may be running.
  CellSet stirred;  ///< Those that may have something to do.

  /// From rows of glyphs, which must be valid and of one length.
  static Grid of(const std::vector<std::string>& rows);
  std::vector<std::string> rows() const;

  bool contains(Point at) const {
    return at.x >= 0 && at.x < size.width && at.y >= 0 && at.y < size.height;
  }
  int count(Kind kind) const;
  int index_of(Point at) const { return at.y * size.width + at.x; }
  Point place_of(int index) const { return {index % size.width, index / size.width}; }

  /// Outside the grid all is wall.
  const Cell& operator[](Point at) const {
    static constexpr Cell outside{Kind::wall};
    return contains(at) ? cells[index_of(at)] : outside;
  }
  /// `at` must be inside the grid.
  Cell& edit(Point at) {
    timed.add(index_of(at));
    stir(index_of(at));
    return cells[index_of(at)];
  }

  /// The same, for a cell that is busy from now on. That sets nothing else going.
  void occupy(Point at, Cell busy) {
    timed.add(index_of(at));
    cells[index_of(at)] = busy;
  }

  /// What a stone does depends on the cells beside it and the three below it.
  void stir(int index) {
    stirred.add_with_neighbours(index);
    if (index >= size.width) stirred.add_with_neighbours(index - size.width);
  }
  bool is_empty(Point at) const { return (*this)[at].kind == Kind::empty; }

  bool operator==(const Grid& other) const { return size == other.size && cells == other.cells; }
  static void fields(auto& self, auto&& field) {
    field("size", self.size);
    field("cells", self.cells);
  }
};

}  // namespace quartet::supaplex
