#pragma once

#include <memory>

#include "shell/common/frontend.h"

namespace quartet {

/// Each game's recent replays and records' replays, and a way to open a file.
std::unique_ptr<Screen> make_replay_menu(Context& context, Frontends frontends);

const Bindings& replay_menu_bindings();

}  // namespace quartet
