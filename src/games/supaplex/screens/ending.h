#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// What follows the last level.
std::unique_ptr<Screen> make_ending(Context& context);

}  // namespace quartet::supaplex
