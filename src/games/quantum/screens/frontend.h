#pragma once

#include "shell/common/frontend.h"

namespace quartet::quantum {

const Frontend& frontend();

}  // namespace quartet::quantum
