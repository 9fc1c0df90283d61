#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace quartet {

// Screens describe their parts by least and greatest sizes, and these functions place them. Every
// part gets its least size, and those that may grow share the rest equally. What is still left
// becomes a margin on both sides.

/// A width or a height, in px.
struct Length {
  static constexpr int unlimited = 1 << 16;

  constexpr Length(int exactly) : least(exactly), most(exactly) {}
  constexpr Length(int at_least, int at_most) : least(at_least), most(at_most) {}

  int least;
  int most;
};

constexpr Length at_least(int least) { return {least, Length::unlimited}; }
constexpr Length up_to(int most) { return {0, most}; }
/// Whatever room the other parts leave.
inline constexpr Length the_rest = at_least(0);

struct Block {
  Length width = the_rest;
  Length height = the_rest;
};

/// The block, as large as it may be, in the middle of `area`.
Rect centred(Rect area, Block block);

enum class Orientation : std::uint8_t { across, down };
/// Places the blocks one after another, each centred on the other axis.
std::vector<Rect> line_up(Rect area, Orientation orientation, std::span<const Block> blocks,
                          int gap);
/// `across` if the blocks' least widths fit side by side, and otherwise `down`.
Orientation orientation_for(Rect area, std::span<const Block> blocks, int gap);

// The next four return an array, to be named at once: `const auto [top, bottom] = rows_of(…)`.
// NOLINTBEGIN(*-avoid-c-arrays): only such a parameter takes its size from a list in braces.

template <std::size_t count>
std::array<Rect, count> line_up(Rect area, Orientation orientation, const Block (&blocks)[count],
                                int gap = 0) {
  std::array<Rect, count> places;
  std::ranges::copy(line_up(area, orientation, std::span<const Block>(blocks), gap),
                    places.begin());
  return places;
}

/// Strips of the full width, from the top down.
template <std::size_t count>
std::array<Rect, count> rows_of(Rect area, const Length (&heights)[count], int gap = 0) {
  Block blocks[count];
  for (std::size_t row = 0; row < count; ++row) blocks[row].height = heights[row];
  return line_up(area, Orientation::down, blocks, gap);
}

/// Strips of the full height, from left to right.
template <std::size_t count>
std::array<Rect, count> columns_of(Rect area, const Length (&widths)[count], int gap = 0) {
  Block blocks[count];
  for (std::size_t column = 0; column < count; ++column) blocks[column].width = widths[column];
  return line_up(area, Orientation::across, blocks, gap);
}

/// Side by side if there is room for that, and otherwise one over another.
template <std::size_t count>
std::array<Rect, count> flow(Rect area, const Block (&blocks)[count], int gap = 0) {
  return line_up(area, orientation_for(area, blocks, gap), blocks, gap);
}

// NOLINTEND(*-avoid-c-arrays)

/// `count` equal cells, row by row, in the number of columns that makes them largest. Returns
/// nothing if they cannot all have their least size.
std::vector<Rect> grid(Rect area, int count, Block cell, int gap = 0);
/// `count` cells of one size in so many columns, centred in `area`.
std::vector<Rect> grid_places(Rect area, int count, int column_count, Size size, int gap);

}  // namespace quartet
