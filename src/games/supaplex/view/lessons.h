#pragma once

#include <optional>

#include "games/supaplex/rules/state.h"
#include "text/translator.h"

namespace quartet::supaplex {

/// The rule that a level of the campaign teaches, if it is one of those that do.
std::optional<Phrase> lesson_of(const Setup& setup);

}  // namespace quartet::supaplex
