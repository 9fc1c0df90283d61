#pragma once

#include <optional>

#include "games/supaplex/rules/state.h"

namespace quartet::supaplex {

/// The cost, in steps, of walking into a cell. Returns nullopt if the cell cannot be entered.
using StepCost = std::optional<int> (*)(const Cell&);

struct Way {
  int cost = 0;
  Direction first_step = Direction::up;
};

/// Finds the cheapest path from the hero to an electron, or to the exit once he has enough
/// electrons. It assumes that nothing else moves. Returns nullopt if there is no path.
std::optional<Way> way_to_goal(const State& state, StepCost step_cost);

}  // namespace quartet::supaplex
