#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// Every game's cups and feats, with the player's progress and lifetime figures.
std::unique_ptr<Screen> make_goals_screen(Context& context, Frontends frontends);

}  // namespace quartet
