#pragma once

#include "shell/goals/goal.h"

namespace quartet::invaders {

Goals all_goals();

}  // namespace quartet::invaders
