#pragma once

#include <array>
#include <vector>

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/editor/map_view.h"
#include "games/supaplex/files/solution_check.h"
#include "input/bindings.h"

// The editor's panel of buttons, and what it says of the level.

namespace quartet::supaplex {

/// In the order of `Tool`.
inline constexpr std::array<Action, 6> tool_actions{
    {{"pencil"}, {"line"}, {"rectangle"}, {"fill"}, {"select"}, {"paste"}}};
inline constexpr Action zoom_in_action{"zoom_in"};
inline constexpr Action zoom_out_action{"zoom_out"};
inline constexpr Action undo_action{"undo"};
inline constexpr Action redo_action{"redo"};
inline constexpr Action pan_action{"pan"};
inline constexpr Action solve_action{"solve"};
// Finger-sized buttons for every object and tool do not fit, so these two open pickers.
inline constexpr Action objects_action{"objects"};
inline constexpr Action tools_action{"tools"};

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

/// What is known of the draft from trying it.
struct Diagnosis {
  Outlook outlook = Outlook::open;
  SolutionStatus solution = SolutionStatus::absent;
};

struct ToolboxState {
  bool is_panning = false;
  Point pointer;  ///< If it is over a button, the caption names that button.
};

/// All but the palette.
void draw_toolbox(const Painter& painter, const EditorLayout& layout, const Draft& draft,
                  Diagnosis diagnosis, const MapView& map_view, const ToolboxState& state);

}  // namespace quartet::supaplex
