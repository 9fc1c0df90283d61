#pragma once

#include "shell/common/frontend.h"

namespace quartet {

/// In the launcher's order.
Frontends all_frontends();
Games all_games();

}  // namespace quartet
