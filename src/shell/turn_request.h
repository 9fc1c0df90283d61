#pragma once

#include <memory>

#include "ui/screen.h"

namespace quartet {

/// Stands in for a wide game on a phone that is held upright. Going back returns to `home`.
std::unique_ptr<Screen> make_turn_request(Context& context, const Screen& home);

}  // namespace quartet
