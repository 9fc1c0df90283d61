#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace quartet::supaplex {

using Rows = std::vector<std::string>;

enum class Tool : std::uint8_t { pencil, line, rectangle, fill };

/// The cells that a stroke from `from` to `to` covers. Both ends must be on the map. The rectangle
/// tool gives only the outline, and the fill tool flood-fills from `to`.
std::vector<Point> cells_of(Tool tool, Point from, Point to, const Rows& rows);

/// Sets `cells` to `glyph`. A map always has exactly one hero: painting the hero moves him to the
/// last cell, and no other glyph overwrites him.
void paint(Rows& rows, std::span<const Point> cells, char glyph);

/// A wall along the right or the bottom edge moves with that edge. New cells are boards.
Rows resized(const Rows& rows, Size size);

inline Size size_of(const Rows& rows) {
  return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
}

}  // namespace quartet::supaplex
