#pragma once

#include <optional>

#include "games/quantum/rules/state.h"
#include "text/translator.h"

namespace quartet::quantum {

/// The few words that the race has for the player at this moment, if any. `is_new` is for someone
/// who has never passed the first sector.
std::optional<Phrase> advice_for(const State& state, bool is_new, bool is_touch);

}  // namespace quartet::quantum
