#pragma once

#include <cstdint>
#include <vector>

#include "games/bricks/rules/pictures.h"
#include "games/bricks/rules/state.h"

namespace quartet::bricks {

// The levels that are pictures.

inline constexpr int tallest_design = 11;  // rows

/// How a block is coloured. It makes no difference to the play.
struct Paint {
  int hue = 0;  ///< An index into `hue_letters`.
  bool is_background = false;
};

/// A level as it starts.
struct Design {
  Blocks blocks;
  std::vector<Paint> paints;  ///< One for each cell.
};

/// How hard a level is made.
struct Demand {
  int weight = 0;
  int spare_rows = 0;  ///< How much further than its `sinking` the picture may come down.
  int door_width = 0;  ///< In cells. Unless 0, a wall with such a door hangs below the picture.
  int lowest_row = rows - 2;  ///< A picture that would start lower gets more rows of wall instead.
};
Demand demand_of(int level, const Tuning& tuning);

/// How many of `pictures` have come by that level, repeats included.
int pictures_dealt(int level, const Tuning& tuning);
/// Each run of `picture_count` pictures has them all, and none comes twice running.
const Picture& picture_of(std::uint32_t seed, int level, const Tuning& tuning);

/// The shots in which a good player clears the level.
int par_of(std::uint32_t seed, int level, const Tuning& tuning);

Design design_of(std::uint32_t seed, int level, const Tuning& tuning);
/// Designs a level from a chosen picture and demand. `level` sets only the blocks' numbers.
Design design_of(std::uint32_t seed, int level, const Picture& picture, Demand demand);

}  // namespace quartet::bricks
