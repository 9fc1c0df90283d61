#pragma once

#include "model/goal.h"

namespace quartet::invaders {

Goals all_goals();

}  // namespace quartet::invaders
