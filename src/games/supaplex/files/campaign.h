#pragma once

#include <vector>

#include "games/supaplex/files/level.h"

namespace quartet::supaplex {

/// The bundled levels, in order: the files NN-name.txt of assets/supaplex/levels.
const std::vector<Level>& campaign();

/// The level that follows this one, or null after the last and after a player's file.
const Level* level_after(const Setup& setup);

}  // namespace quartet::supaplex
