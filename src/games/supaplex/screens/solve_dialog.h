#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "ui/screen.h"

namespace quartet::supaplex {

/// Runs the solver and shows its progress. A solution that it finds is stored in the draft.
std::unique_ptr<Screen> make_solve_dialog(Context& context, Draft& draft);

}  // namespace quartet::supaplex
