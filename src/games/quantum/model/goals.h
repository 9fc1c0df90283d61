#pragma once

#include "model/goal.h"

namespace quartet::quantum {

Goals all_goals();

}  // namespace quartet::quantum
