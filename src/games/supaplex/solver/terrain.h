#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include "games/supaplex/common/direction.h"

namespace quartet::supaplex {

/// What a cell means to someone who plans a way, under either rule set.
enum class Ground : std::uint8_t {
  open,  ///< Empty, or soon to be.
  hero,
  board,
  electron,
  red_disk,
  enemy,
  stone,
  orange_disk,
  yellow_disk,
  terminal,
  chip,  ///< Also anything else that only a blast removes.
  exit,
  wall,
  port,  ///< A port is this, plus a bit for each direction that it lets through.
};

inline constexpr int ground_count = static_cast<int>(Ground::port) + 16;

constexpr int bit_of(Direction way) { return 1 << static_cast<int>(way); }
constexpr Ground port_towards(int ways) {
  return static_cast<Ground>(static_cast<int>(Ground::port) + ways);
}
constexpr bool is_port_towards(Ground ground, Direction way) {
  return ground > Ground::port &&
         ((static_cast<int>(ground) - static_cast<int>(Ground::port)) & bit_of(way)) != 0;
}
constexpr bool is_walkable(Ground ground) { return ground <= Ground::enemy; }
constexpr bool is_edible(Ground ground) {
  return ground >= Ground::board && ground <= Ground::red_disk;
}
constexpr bool is_pushable(Ground ground) {
  return ground >= Ground::stone && ground <= Ground::yellow_disk;
}
constexpr bool is_obstacle(Ground ground) {
  return ground >= Ground::stone && ground <= Ground::chip;
}
constexpr bool can_fall(Ground ground) {
  return ground == Ground::electron || ground == Ground::stone || ground == Ground::orange_disk;
}

/// A still picture of a position, which plans are made on. A cell is named by its index. Walls
/// surround the map, so every other cell has eight neighbours.
struct Terrain {
  std::vector<Ground> cells;
  int width = 0;
  int hero = 0;
  int missing = 0;         ///< How many electrons the hero still needs.
  int unborn = 0;          ///< The electrons that blasts may still make.
  int leaning_stones = 0;  ///< These are about to roll.
  int red_disks = 0;
  bool has_gravity = false;
  bool has_frozen_stones = false;
  bool is_burning = false;    ///< A blast is going on, or is sure to come.
  bool has_snaps = false;     ///< The rules let the hero take things without moving.
  bool lifts_stones = false;  ///< The rules let the hero push stones up and down.

  int size() const { return static_cast<int>(cells.size()); }
  Ground operator[](int cell) const { return cells[cell]; }
  int next_to(int cell, Direction way) const {
    const std::array offsets{-width, 1, width, -1};
    return cell + offsets[static_cast<int>(way)];
  }
  int above(int cell) const { return cell - width; }
  int below(int cell) const { return cell + width; }
  /// Whether a step into the cell would push what is there.
  bool gives_way(int cell, Direction way) const {
    return is_pushable(cells[cell]) && cells[next_to(cell, way)] <= Ground::hero &&
           (is_sideways(way) || lifts_stones || cells[cell] == Ground::yellow_disk);
  }
};

/// Calls `visit` for each cell that differs. Few do, so they are compared a block at a time.
void for_each_change(const Terrain& before, const Terrain& after, const auto& visit) {
  constexpr int block = 16;
  for (int first = 0; first < after.size(); first += block) {
    const int end = std::min(first + block, after.size());
    if (end - first == block && std::memcmp(&before.cells[first], &after.cells[first], block) == 0)
      continue;
    for (int cell = first; cell < end; ++cell) {
      if (before[cell] != after[cell]) visit(cell);
    }
  }
}

}  // namespace quartet::supaplex
