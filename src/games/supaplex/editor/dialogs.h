#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "ui/screen.h"

// The editor's dialogs. Each changes the draft directly, as a single undo step, which
// going back cancels.

namespace quartet::supaplex {

std::unique_ptr<Screen> make_title_dialog(Context& context, Draft& draft);

/// Sets the map's size and the number of electrons needed.
std::unique_ptr<Screen> make_size_dialog(Context& context, Draft& draft);

/// Runs the solver and shows its progress. A solution that it finds is stored in the draft.
std::unique_ptr<Screen> make_solve_dialog(Context& context, Draft& draft);

}  // namespace quartet::supaplex
