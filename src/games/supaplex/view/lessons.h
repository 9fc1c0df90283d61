#pragma once

#include <optional>

#include "games/supaplex/rules/state.h"
#include "text/translator.h"

namespace quartet::supaplex {

/// The rule that a level of the campaign teaches, or a hint. Most have neither.
std::optional<Phrase> lesson_of(const Setup& setup);

}  // namespace quartet::supaplex
