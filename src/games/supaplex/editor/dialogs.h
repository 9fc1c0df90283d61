#pragma once

#include <memory>

#include "games/supaplex/editor/draft.h"
#include "ui/screen.h"

// The editor's dialogs. Each changes the draft as it goes, in one step that can be undone.

namespace quartet::supaplex {

std::unique_ptr<Screen> make_title_dialog(Context& context, Draft& draft);

/// The map's size, and the needed count.
std::unique_ptr<Screen> make_size_dialog(Context& context, Draft& draft);

/// Runs the solver, and shows how it is getting on. A solution goes into the draft.
std::unique_ptr<Screen> make_solve_dialog(Context& context, Draft& draft);

}  // namespace quartet::supaplex
