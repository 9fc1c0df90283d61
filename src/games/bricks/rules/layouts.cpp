#include "games/bricks/rules/layouts.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/random.h"

namespace quartet::bricks {
namespace {

constexpr int middle_column = columns / 2;

// A cell in one half of a layout. The other half is the mirror image.
struct Spot {
  int out = 0;  // Columns from the middle.
  int y = 0;    // Rows from the top of the layout.
  int depth = 0;

  int up() const { return depth - 1 - y; }
  // The distance from the layout's horizontal centre line, in half rows.
  int from_equator() const { return std::abs(2 * y + 1 - depth); }
};

bool diamonds(Spot spot) {
  return 2 * std::abs(spot.out - 4) + spot.from_equator() <= std::max(6, spot.depth);
}
bool arches(Spot spot) {
  const int from_keystone = std::abs(spot.out - 4);
  return spot.out > 0 && spot.y >= from_keystone / 3 &&
         (from_keystone > 1 || spot.y < 2 + from_keystone);
}
bool stripes(Spot spot) { return spot.out % 3 != 0; }
bool chequers(Spot spot) { return spot.out > 0 && ((spot.out - 1) / 2 + spot.y / 2) % 2 == 0; }
bool funnel(Spot spot) { return spot.out > 5 * spot.y / spot.depth; }
bool pyramid(Spot spot) { return spot.out <= 6 * (spot.y + 1) / spot.depth; }
bool boxes(Spot spot) {
  const bool on_rim = spot.out == 1 || spot.out == 6 || spot.y == 0 || spot.up() == 0;
  const bool in_core = (spot.out == 3 || spot.out == 4) && spot.y > 1 && spot.up() > 1;
  return spot.out >= 1 && spot.out <= 6 && (on_rim || in_core);
}
bool chevrons(Spot spot) { return (spot.y + spot.out) % 4 < 2; }
bool shelves(Spot spot) {
  return (spot.y % 3 != 2 || spot.up() == 0) && spot.out != (spot.y / 3 % 2 == 0 ? 0 : 7);
}
bool hourglass(Spot spot) { return spot.out <= 2 + 4 * spot.from_equator() / (spot.depth - 1); }

constexpr std::array<bool (*)(Spot), family_count> families{
    diamonds, arches, stripes, chequers, funnel, pyramid, boxes, chevrons, shelves, hourglass};

bool is_open(const Blocks& blocks, int column) {
  for (int row = 0; row < rows; ++row) {
    if (blocks[index_of({column, row})] > 0) return false;
  }
  return true;
}

void set_mirrored(Blocks& blocks, int out, int row, int number) {
  for (const int side : {-1, 1})
    blocks[index_of({middle_column + side * out, row})] = static_cast<std::uint8_t>(number);
}

// Makes sure that some column is empty. Against a flat underside each ball scores only one hit, so
// without a way up the number of balls could never grow.
void cut_channel_if_none(Blocks& blocks, int out) {
  for (int column = 0; column < columns; ++column) {
    if (is_open(blocks, column)) return;
  }
  for (int row = 0; row < rows; ++row) set_mirrored(blocks, out, row, 0);
}

}  // namespace

std::pair<int, int> numbers_of(int level) {
  const int factor = 1 << std::min(level - 1, 8);
  return {std::min(factor, toughest_block), std::min(5 * factor, toughest_block)};
}

int depth_of(int level) { return std::min(8, 4 + (level - 1) / 2); }

int family_of(std::uint32_t seed, int level) {
  constexpr std::array strides{1, 3, 7, 9};  // Each is coprime to the number of families.
  Random random(seed);
  const int first = random.below(family_count);
  return (first + level * strides[random.below(strides.size())]) % family_count;
}

Blocks make_layout(std::uint32_t seed, int level) {
  Random random = Random::at({static_cast<int>(seed), level});
  const auto [least, most] = numbers_of(level);
  const int depth = depth_of(level);
  Blocks blocks(columns * rows);
  for (int y = 0; y < depth; ++y) {
    for (int out = 0; out <= middle_column; ++out) {
      if (families[family_of(seed, level)]({out, y, depth}))
        set_mirrored(blocks, out, y + 1, random.between(least, most));
    }
  }
  cut_channel_if_none(blocks, random.between(2, 5));
  return blocks;
}

}  // namespace quartet::bricks
