#pragma once

#include "games/quantum/rules/course.h"

namespace quartet::quantum {

/// One chunk of the world from rules 2 on.
Chunk jungle_chunk(const Course& course, std::int64_t index);

}  // namespace quartet::quantum
