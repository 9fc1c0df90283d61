#pragma once

#include "shell/common/frontend.h"

namespace quartet::bricks {

const Frontend& frontend();

}  // namespace quartet::bricks
