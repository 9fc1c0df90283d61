#pragma once

#include "run/simulation.h"

namespace quartet::bricks {

/// The rule set of the daily events.
const RuleSet* event_rules();

/// False if that day's twist gives the balls in some other way.
bool hits_earn_balls(int day);

}  // namespace quartet::bricks
