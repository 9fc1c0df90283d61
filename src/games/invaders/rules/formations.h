#pragma once

#include <vector>

#include "core/random.h"
#include "games/invaders/rules/plans.h"

namespace quartet::invaders {

/// The level's `drawn_waves`, each with a figure of its own, a size and an entrance from the top.
std::vector<Wave> draw_waves(const LevelPlan& plan, Random& random);

}  // namespace quartet::invaders
