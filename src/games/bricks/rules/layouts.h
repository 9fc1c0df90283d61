#pragma once

#include <cstdint>
#include <utility>

#include "games/bricks/rules/state.h"

namespace quartet::bricks {

// The levels of rules 1. Later rules share only `numbers_of`.

inline constexpr int family_count = 10;

/// The least and the greatest number on a level's blocks.
std::pair<int, int> numbers_of(int level);
/// How many rows a level's blocks fill, below the empty top row.
int depth_of(int level);
/// The pattern of a level's layout. Any ten consecutive levels use ten different families.
int family_of(std::uint32_t seed, int level);

Blocks make_layout(std::uint32_t seed, int level);

}  // namespace quartet::bricks
