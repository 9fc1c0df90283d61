#pragma once

#include "shell/goals/goal.h"

namespace quartet::quantum {

Goals all_goals();

}  // namespace quartet::quantum
