#pragma once

#include <optional>

#include "games/supaplex/rules/state.h"

namespace quartet::supaplex {

/// What it costs to walk into a cell of that kind, in steps; nothing if that cannot be done.
using Toll = std::optional<int> (*)(const Cell&);

struct Way {
  int cost = 0;
  Direction first_step = Direction::up;
};

/// The cheapest way from the hero to what he wants next: an electron, or with enough of them the
/// exit. It takes the field to stand still.
std::optional<Way> way_to_goal(const State& state, Toll toll);

}  // namespace quartet::supaplex
