#pragma once

#include "run/simulation.h"

namespace quartet::invaders {

/// The rule set of the daily events.
const RuleSet* event_rules();

}  // namespace quartet::invaders
