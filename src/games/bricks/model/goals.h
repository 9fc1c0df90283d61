#pragma once

#include "model/goal.h"

namespace quartet::bricks {

Goals all_goals();

}  // namespace quartet::bricks
