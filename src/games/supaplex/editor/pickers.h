#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "games/supaplex/editor/tools.h"
#include "ui/screen.h"

// The editor's objects and tools, spread out for a finger. Each dialog closes after a choice.

namespace quartet::supaplex {

std::unique_ptr<Screen> make_object_picker(Context& context, bool is_classic, Brush chosen,
                                           std::function<void(Brush)> choose);
/// `choose` gets the action of the toolbox's button.
std::unique_ptr<Screen> make_tool_picker(Context& context, const Screen& editor,
                                         const std::function<void(Action)>& choose);

}  // namespace quartet::supaplex
