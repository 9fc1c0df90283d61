#pragma once

#include "model/goal.h"

namespace quartet::supaplex {

Goals all_goals();

}  // namespace quartet::supaplex
