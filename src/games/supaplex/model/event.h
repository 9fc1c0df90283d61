#pragma once

#include "games/supaplex/levels/level.h"
#include "run/simulation.h"

namespace quartet::supaplex {

/// The rule set of the daily events.
const RuleSet* event_rules();

/// The level of that day's event, with the quickest solution that was found.
const Level& event_level(int day);

}  // namespace quartet::supaplex
