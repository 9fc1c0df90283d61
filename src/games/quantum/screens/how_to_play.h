#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::quantum {

/// Demonstrates the jump and each bonus by playing them under the real rules, in a small scripted
/// world.
std::unique_ptr<Screen> make_how_to_play(Context& context);

}  // namespace quartet::quantum
