#pragma once

#include <vector>

#include "games/supaplex/files/level.h"

namespace quartet::supaplex {

/// The bundled levels, in order: the files NN-name.txt of assets/supaplex/levels.
const std::vector<Level>& campaign();

/// Returns the next campaign level, or null after the last level and after a custom level.
const Level* level_after(const Setup& setup);

}  // namespace quartet::supaplex
