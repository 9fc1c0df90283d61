#pragma once

#include <cstdint>
#include <utility>

#include "games/bricks/rules/state.h"

namespace quartet::bricks {

inline constexpr int family_count = 10;

/// The least and the greatest number on a level's blocks.
std::pair<int, int> numbers_of(int level);
/// How many rows its blocks take, below the empty top one.
int depth_of(int level);
/// Ten levels in a row are each of another family.
int family_of(std::uint32_t seed, int level);

Blocks make_layout(std::uint32_t seed, int level);

}  // namespace quartet::bricks
