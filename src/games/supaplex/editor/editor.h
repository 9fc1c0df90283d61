#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "games/supaplex/editor/level_home.h"
#include "ui/screen.h"

namespace quartet::supaplex {

std::unique_ptr<Screen> make_editor(Context& context, Level level = Draft::blank_level(),
                                    LevelHome home = {});

const Bindings& editor_bindings();

}  // namespace quartet::supaplex
