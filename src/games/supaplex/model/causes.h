#pragma once

#include <optional>

#include "run/run.h"
#include "text/translator.h"

namespace quartet::supaplex {

/// What killed the hero, if anything has. The blast leaves no trace of it, so this plays the run
/// again, and is for short runs under Quartet's own rules.
std::optional<Phrase> cause_of_death(const Run& run);

}  // namespace quartet::supaplex
