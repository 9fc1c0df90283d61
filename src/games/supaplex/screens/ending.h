#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::supaplex {

/// The ending screen, shown after the last level.
std::unique_ptr<Screen> make_ending(Context& context);

}  // namespace quartet::supaplex
