#pragma once

#include <memory>

#include "model/challenge.h"
#include "shell/common/frontend.h"

namespace quartet {

/// Shows what a code holds and who sent it, checks its result, and offers to watch it or beat it.
std::unique_ptr<Screen> make_challenge_card(Context& context, const Frontend& frontend,
                                            Challenge challenge);

}  // namespace quartet
