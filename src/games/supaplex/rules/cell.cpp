#include "games/supaplex/rules/cell.h"

#include <string_view>

namespace quartet::supaplex {
namespace {

// In the order of `Kind` and of `Direction`.
constexpr std::string_view plain_glyphs = ".#:CO*E@";
constexpr std::string_view right_scissors_glyphs = "^>v<";
constexpr std::string_view left_scissors_glyphs = "8624";

}  // namespace

std::optional<Cell> cell_of(char glyph) {
  constexpr auto absent = std::string_view::npos;
  if (const auto index = plain_glyphs.find(glyph); index != absent) {
    return Cell{static_cast<Kind>(index)};
  }
  if (const auto index = right_scissors_glyphs.find(glyph); index != absent) {
    return Cell{Kind::right_scissors, static_cast<Direction>(index)};
  }
  if (const auto index = left_scissors_glyphs.find(glyph); index != absent) {
    return Cell{Kind::left_scissors, static_cast<Direction>(index)};
  }
  return std::nullopt;
}

char glyph_of(const Cell& cell) {
  switch (cell.kind) {
    case Kind::right_scissors: return right_scissors_glyphs[static_cast<int>(cell.heading)];
    case Kind::left_scissors: return left_scissors_glyphs[static_cast<int>(cell.heading)];
    case Kind::trail: return '.';
    case Kind::blast: return 'X';
    default: return plain_glyphs[static_cast<int>(cell.kind)];
  }
}

}  // namespace quartet::supaplex
