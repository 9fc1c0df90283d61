#pragma once

#include <memory>

#include "shell/sharing/challenge.h"

// A contest is the player's own run against a challenge. It is practice, since its setup comes from
// a stranger, and it is saved apart from the player's other runs.

namespace quartet {

bool has_unfinished_contest(Context& context, const Challenge& challenge);

/// Continues the unfinished contest, or starts one. It ends with a verdict. The challenge must have
/// been checked.
std::unique_ptr<Screen> enter_contest(Context& context, std::shared_ptr<const Challenge> challenge);

}  // namespace quartet
