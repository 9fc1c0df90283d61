#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/supaplex/common/setup.h"

namespace quartet::supaplex {

enum class Tool : std::uint8_t { pencil, line, rectangle, fill, select, paste, pick, test_from };

/// Whether the tool draws the chosen object.
constexpr bool uses_brush(Tool tool) { return tool < Tool::select; }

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

/// The brush that draws what is in that cell.
Brush brush_like(const Rows& rows, Point cell);
/// Moves the hero to that cell. The first hero in reading order is the one that plays, so dummies
/// before him become walls.
Rows with_hero_at(Rows rows, Point cell);

/// The rectangle that has these two cells in its corners.
Rect spanned_by(Point one, Point other);
/// `area` must be on the map.
Rows copy_of(const Rows& rows, Rect area);
/// What falls outside the map is left out. A hero in `part` becomes an empty cell.
void paste(Rows& rows, const Rows& part, Point corner);

/// A wall along the right or the bottom edge moves with that edge. New cells are boards.
Rows resized(const Rows& rows, Size size);

}  // namespace quartet::supaplex
