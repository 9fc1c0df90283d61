#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/supaplex/common/setup.h"

namespace quartet::supaplex {

enum class Tool : std::uint8_t { pencil, line, rectangle, fill, select, paste };

/// The cells that a stroke from `from` to `to` covers. Both ends must be on the map. The rectangle
/// tool gives only the outline, and the fill tool flood-fills from `to`.
std::vector<Point> cells_of(Tool tool, Point from, Point to, const Rows& rows);

/// What the palette offers.
struct Brush {
  char glyph = glyph::wall;
  bool is_dummy = false;  ///< One more hero, which only the classic rules allow.

  bool operator==(const Brush&) const = default;
};

/// Paints `cells`. A map keeps its hero: painting him moves him to the last cell, and nothing
/// overwrites the only one.
void paint(Rows& rows, std::span<const Point> cells, Brush brush);

/// The rectangle that has these two cells in its corners.
Rect spanned_by(Point one, Point other);
/// `area` must be on the map.
Rows copy_of(const Rows& rows, Rect area);
/// What falls outside the map is left out. A hero in `part` becomes an empty cell.
void paste(Rows& rows, const Rows& part, Point corner);

/// A wall along the right or the bottom edge moves with that edge. New cells are boards.
Rows resized(const Rows& rows, Size size);

}  // namespace quartet::supaplex
