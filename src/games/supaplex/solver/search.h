#pragma once

#include <memory>

#include "games/supaplex/solver/position.h"
#include "games/supaplex/solver/solver.h"

namespace quartet::supaplex {

/// The solver for both rule sets.
std::unique_ptr<Solver> search_from(const PuzzlePosition& start);

}  // namespace quartet::supaplex
