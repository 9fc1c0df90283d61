#pragma once

#include <vector>

#include "games/supaplex/editor/editor_actions.h"
#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/editor/map_view.h"

// The editor's panel of buttons.

namespace quartet::supaplex {

struct ToolboxButton {
  Action action;  ///< The action's name is also its icon's.
  Phrase label;
  Rect place;
};
std::vector<ToolboxButton> toolbox_buttons(const EditorLayout& layout);
/// The name of the button that has this action.
Phrase label_of_button(Action action);

/// The action of the button at that point, or `Action{}` if there is none.
Action toolbox_action_at(const EditorLayout& layout, Point at);

struct ToolboxState {
  bool is_panning = false;
  Point pointer;  ///< If it is over a button, the caption names that button.
};

/// All but the palette.
void draw_toolbox(const Painter& painter, const EditorLayout& layout, const Draft& draft,
                  const MapView& map_view, const ToolboxState& state);

}  // namespace quartet::supaplex
