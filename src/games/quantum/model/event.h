#pragma once

#include "run/simulation.h"

namespace quartet::quantum {

/// The rule set of the daily events.
const RuleSet* event_rules();

}  // namespace quartet::quantum
