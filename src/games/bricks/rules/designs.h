#pragma once

#include <cstdint>
#include <vector>

#include "games/bricks/rules/pictures.h"
#include "games/bricks/rules/state.h"

namespace quartet::bricks {

// The levels of rules 2.

/// A level as it starts.
struct Design {
  Blocks blocks;
  std::vector<std::uint8_t> hues;  ///< For each cell, an index into `hue_letters`.
};

/// How hard a level is made.
struct Demand {
  int weight = 0;
  int spare_rows = 0;  ///< How much further than its par the picture may sink.
};
Demand demand_of(int level);

/// An index into `pictures`. Each run of `picture_count` levels shows them all, and none comes
/// twice running.
int picture_of(std::uint32_t seed, int level);

Design design_of(std::uint32_t seed, int level);
/// Designs a level from a chosen picture and demand. `level` sets only the blocks' numbers.
Design design_of(std::uint32_t seed, int level, const Picture& picture, Demand demand);

}  // namespace quartet::bricks
