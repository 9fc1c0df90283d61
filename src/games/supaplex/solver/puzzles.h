#pragma once

#include <memory>

#include "games/supaplex/rules/classic/state.h"
#include "games/supaplex/rules/state.h"
#include "games/supaplex/solver/solver.h"

namespace quartet::supaplex {

std::unique_ptr<Solver> solver_for(State start);
std::unique_ptr<Solver> solver_for(classic::State start);

}  // namespace quartet::supaplex
