#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::quantum {

/// The goal and the controls, and then a live demonstration of each rule.
std::unique_ptr<Screen> make_how_to_play(Context& context);

}  // namespace quartet::quantum
