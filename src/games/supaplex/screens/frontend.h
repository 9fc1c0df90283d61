#pragma once

#include "shell/common/frontend.h"

namespace quartet::supaplex {

const Frontend& frontend();

}  // namespace quartet::supaplex
