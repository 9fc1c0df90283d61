#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// The arcade hall, with a cabinet for each game.
std::unique_ptr<Screen> make_launcher(Context& context, Frontends frontends);

}  // namespace quartet
