#pragma once

#include <string>
#include <vector>

#include "games/supaplex/rules/cell.h"

namespace quartet::supaplex {

inline constexpr int max_map_side = 256;  // cells

struct Grid {
  Size size;
  std::vector<Cell> cells;  ///< In reading order.

  /// From rows of glyphs, which must be valid and of one length.
  static Grid of(const std::vector<std::string>& rows);
  std::vector<std::string> rows() const;

  bool contains(Point at) const { return Rect::at({}, size).contains(at); }
  int count(Kind kind) const;
  int index_of(Point at) const { return at.y * size.width + at.x; }
  Point place_of(int index) const { return {index % size.width, index / size.width}; }

  /// Outside the grid all is wall.
  Cell operator[](Point at) const { return contains(at) ? cells[index_of(at)] : Cell{Kind::wall}; }
  /// `at` must be inside the grid.
  Cell& edit(Point at) { return cells[index_of(at)]; }
  bool is_empty(Point at) const { return (*this)[at].kind == Kind::empty; }

  bool operator==(const Grid&) const = default;
  static void fields(auto& self, auto&& field) {
    field("size", self.size);
    field("cells", self.cells);
  }
};

}  // namespace quartet::supaplex
