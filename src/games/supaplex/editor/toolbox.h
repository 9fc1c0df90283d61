#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/supaplex/editor/map_view.h"
#include "games/supaplex/files/solution_check.h"
#include "input/bindings.h"

// The editor's side panel.

namespace quartet::supaplex {

inline constexpr Rect toolbox_inside = side_panel.inset(7);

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
std::vector<ToolboxButton> toolbox_buttons(bool is_for_touch);

/// A place in a grid of buttons that starts `top` px down the panel.
Rect toolbox_grid_place(int top, int index);
/// The action of the button at that point, or `Action{}` if there is none.
Action toolbox_action_at(Point at, bool is_for_touch);

/// The rectangle for prompt number `row`, at the bottom of the panel.
Rect toolbox_prompt_place(int row, bool is_for_touch);

/// What is known of the draft from trying it.
struct Diagnosis {
  Outlook outlook = Outlook::open;
  SolutionStatus solution = SolutionStatus::absent;
};

struct ToolboxState {
  bool is_panning = false;
  Point pointer;  ///< If it is over a button, the caption names that button.
  bool is_for_touch = false;
};

/// All but the palette.
void draw_toolbox(const Painter& painter, const Draft& draft, Diagnosis diagnosis,
                  const MapView& map_view, const ToolboxState& state);

}  // namespace quartet::supaplex
