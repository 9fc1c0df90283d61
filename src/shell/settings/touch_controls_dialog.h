#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// Shows what each of a screen's touch buttons and gestures does, and leads on to its keys.
std::unique_ptr<Screen> make_touch_controls_dialog(Context& context, const Screen& screen);

}  // namespace quartet
