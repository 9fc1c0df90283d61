#pragma once

#include <vector>

#include "games/supaplex/editor/editor_layout.h"
#include "input/bindings.h"
#include "input/chord.h"
#include "ui/prompts.h"

// The editor's keys and buttons, and the prompts that tell of them.

namespace quartet::supaplex {

const Bindings& editor_bindings();
/// Starts a test in the editor, and ends it.
Binding test_binding();
/// Returns `Action{}` for a chord that the editor leaves to the host.
Action editor_action_of(const Chord& chord);

std::vector<Prompt> editor_prompts(const EditorLayout& layout);

}  // namespace quartet::supaplex
