#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "games/supaplex/editor/save_target.h"
#include "ui/screen.h"

namespace quartet::supaplex {

std::unique_ptr<Screen> make_editor(Context& context, Level level = Draft::blank_level(),
                                    SaveTarget home = {});

const Bindings& editor_bindings();

}  // namespace quartet::supaplex
