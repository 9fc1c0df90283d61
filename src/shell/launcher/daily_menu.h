#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// Today's challenge in each game that has one, with the best results of the last days.
std::unique_ptr<Screen> make_daily_menu(Context& context, Frontends frontends);

}  // namespace quartet
