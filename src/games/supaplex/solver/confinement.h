#pragma once

#include "games/supaplex/solver/position.h"
#include "games/supaplex/solver/survey.h"

namespace quartet::supaplex {

/// True only if things that can never move keep the hero from the exit, or from too many electrons.
bool is_cut_off(const PuzzlePosition& position);

/// How many of the things that the hero needs he can get only with the help of a blast.
int count_locked_goals(const Survey& survey);

}  // namespace quartet::supaplex
