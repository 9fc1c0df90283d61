#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// Explains a daily event's twist and par, and offers to play it, with a friend's ghost.
std::unique_ptr<Screen> make_event_card(Context& context, const Frontend& frontend, int day);

}  // namespace quartet
