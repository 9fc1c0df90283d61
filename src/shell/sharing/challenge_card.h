#pragma once

#include <memory>

#include "shell/sharing/challenge.h"

namespace quartet {

/// Shows what a code holds and who sent it, checks its result, and offers to watch it or beat it.
std::unique_ptr<Screen> make_challenge_card(Context& context, Challenge challenge);

}  // namespace quartet
