#pragma once

#include "shell/goals/goal.h"

namespace quartet::supaplex {

Goals all_goals();

}  // namespace quartet::supaplex
