#pragma once

#include <string>

#include "games/supaplex/levels/level.h"

namespace quartet::supaplex {

/// Sixteen hexadecimal digits that are equal for all copies of a level. Only what decides the
/// puzzle counts: a demo's copy often has another title, seed and spare bytes. Files are stored
/// under this key, so it must never change.
std::string level_key(const Level& level);

}  // namespace quartet::supaplex
