#pragma once

#include "shell/goals/goal.h"

namespace quartet::bricks {

Goals all_goals();

}  // namespace quartet::bricks
