#pragma once

#include "core/random.h"
#include "games/supaplex/solver/survey.h"

namespace quartet::supaplex {

/// From 0 to below `limit`. Each doubling is as likely as the next, so small numbers are common.
int mostly_small(Random& random, int limit);

/// Heads for a goal, most often the nearest. Empty if there is none.
HeroActions plan_for_goal(const Survey& survey, Random& random);

/// Something else that a player might try: to push, dig, plant, walk or wait. Never empty.
HeroActions plan_experiment(const Survey& survey, Random& random);

}  // namespace quartet::supaplex
