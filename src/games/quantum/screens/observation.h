#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet::quantum {

/// The victory scene: the ship's many possible selves leave the jungle, and collapse into one.
std::unique_ptr<Screen> make_observation(Context& context, ScreenMaker next);

}  // namespace quartet::quantum
