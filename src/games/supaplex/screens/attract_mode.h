#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet::supaplex {

/// Plays the solutions of the tutorial levels only, so that it spoils no puzzle.
std::unique_ptr<AttractMode> make_attract_mode();

}  // namespace quartet::supaplex
