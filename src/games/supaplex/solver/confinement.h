#pragma once

#include "games/supaplex/solver/position.h"

namespace quartet::supaplex {

/// True only if things that can never move keep the hero from the exit, or from too many electrons.
bool is_cut_off(const PuzzlePosition& position);

}  // namespace quartet::supaplex
