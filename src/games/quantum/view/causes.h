#pragma once

#include <optional>

#include "games/quantum/rules/state.h"
#include "text/translator.h"

namespace quartet::quantum {

/// What cost a life in the step that had these events, if anything did.
std::optional<Phrase> cause_of_crash(const Events& events);

}  // namespace quartet::quantum
