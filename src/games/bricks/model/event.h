#pragma once

#include "run/simulation.h"

namespace quartet::bricks {

/// The rule set of the daily events.
const RuleSet* event_rules();

}  // namespace quartet::bricks
