#pragma once

#include <chrono>
#include <optional>
#include <ostream>
#include <string>

#include "app/opening.h"

// The commands that only Supaplex has.

namespace quartet {

/// `quartet solve`. Returns the moves, or nothing if the time or the positions ran out. Progress
/// goes to `terminal`, unless that is null.
Result<std::optional<std::string>> solve_level(const TextFile& file, std::chrono::seconds limit,
                                               std::ostream* terminal);

/// `quartet edit`, of a new level if there is no `path` or no file there yet.
Result<Opening> prepare_editing(const std::optional<std::string>& path);

}  // namespace quartet
