#pragma once

#include <optional>

#include "games/supaplex/rules/state.h"
#include "text/translator.h"

namespace quartet::supaplex {

/// The tutorial text or hint for a campaign level. Returns nullopt for most levels.
std::optional<Phrase> lesson_of(const Setup& setup);

}  // namespace quartet::supaplex
