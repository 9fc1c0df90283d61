#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// Asks the player to rotate the phone. The prompt is shown in place of a landscape game while the
/// phone is upright. Going back returns to `home`.
std::unique_ptr<Screen> make_rotate_prompt(Context& context, const Screen& home);

}  // namespace quartet
