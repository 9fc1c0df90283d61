#pragma once

#include "games/quantum/rules/world.h"

namespace quartet::quantum {

/// One chunk of the world of rules 1: loose obstacles, scattered around the route.
Chunk scatter_chunk(std::uint32_t seed, Mode mode, std::int64_t index);

}  // namespace quartet::quantum
