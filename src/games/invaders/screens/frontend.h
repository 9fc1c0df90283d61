#pragma once

#include "shell/common/frontend.h"

namespace quartet::invaders {

const Frontend& frontend();

}  // namespace quartet::invaders
