#include "games/supaplex/editor/toolbox.h"

#include <algorithm>
#include <array>

#include "games/supaplex/editor/palette.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

constexpr std::array<ToolboxButton, 16> mouse_buttons{{
    {action_of(Tool::pencil), Phrase("Pencil")},
    {action_of(Tool::line), Phrase("Line")},
    {action_of(Tool::rectangle), Phrase("Rectangle")},
    {action_of(Tool::fill), Phrase("Fill")},
    {action_of(Tool::select), Phrase("Select and copy")},
    {action_of(Tool::paste), Phrase("Paste")},
    {action_of(Tool::pick), Phrase("Pick from the map")},
    {action_of(Tool::test_from), Phrase("Test from a cell")},
    {mirror_left_right_action, Phrase("Mirror left-right")},
    {mirror_up_down_action, Phrase("Mirror up-down")},
    {pan_action, Phrase("Move the map")},
    {solve_action, Phrase("Solve")},
    {undo_action, Phrase("Undo")},
    {redo_action, Phrase("Redo")},
    {zoom_out_action, Phrase("Zoom out")},
    {zoom_in_action, Phrase("Zoom in")},
}};

constexpr std::array<ToolboxButton, 6> finger_buttons{{
    {objects_action, Phrase("Object")},
    {tools_action, Phrase("Tool")},
    {undo_action, Phrase("Undo")},
    {redo_action, Phrase("Redo")},
    {zoom_out_action, Phrase("Zoom out")},
    {zoom_in_action, Phrase("Zoom in")},
}};

bool is_idle(Action action, const Draft& draft, const MapView& map_view) {
  return (action == undo_action && !draft.can_undo()) ||
         (action == redo_action && !draft.can_redo()) ||
         (action == pan_action && !map_view.can_scroll()) ||
         (action == action_of(Tool::paste) && !map_view.can_paste()) ||
         (action == mirror_left_right_action && !map_view.selection()) ||
         (action == mirror_up_down_action && !map_view.selection()) ||
         (action == zoom_in_action && !map_view.can_zoom(1)) ||
         (action == zoom_out_action && !map_view.can_zoom(-1));
}

// The two buttons that open pickers show what is chosen.
void draw_toolbox_button(const Painter& painter, const ToolboxButton& button, Action chosen_tool,
                         const Draft& draft, const MapView& map_view) {
  const auto& [action, label, place] = button;
  if (action == objects_action) {
    draw_brush(painter, place, map_view.brush, draft.is_classic(), /*is_chosen=*/true, 0);
    return;
  }
  const bool is_lit = action == chosen_tool || action == tools_action;
  draw_icon_button(painter, place, is_lit ? chosen_tool.name : action.name,
                   is_lit ? label_of_button(chosen_tool) : label, is_lit);
  if (is_idle(action, draft, map_view)) painter.canvas.tint(place, ink::night[1], 65);
}

}  // namespace

std::vector<ToolboxButton> toolbox_buttons(const EditorLayout& layout) {
  std::vector<ToolboxButton> buttons(mouse_buttons.begin(), mouse_buttons.end());
  std::vector<Rect> places;
  if (layout.is_for_touch()) {
    buttons.assign(finger_buttons.begin(), finger_buttons.end());
    places = grid(layout.buttons, finger_buttons.size(), {at_least(layout.finger), layout.finger});
  } else {
    places = grid(rows_of(layout.buttons, {toolbox_caption_height, the_rest})[1],
                  mouse_buttons.size(), {toolbox_button_side, toolbox_button_side});
  }
  for (std::size_t index = 0; index < buttons.size(); ++index) buttons[index].place = places[index];
  return buttons;
}

Phrase label_of_button(Action action) {
  return std::ranges::find(mouse_buttons, action, &ToolboxButton::action)->label;
}

Action toolbox_action_at(const EditorLayout& layout, Point at) {
  for (const ToolboxButton& button : toolbox_buttons(layout)) {
    if (button.place.contains(at)) return button.action;
  }
  return {};
}

void draw_toolbox(const Painter& painter, const EditorLayout& layout, const Draft& draft,
                  const MapView& map_view, const ToolboxState& state) {
  draw_panel(painter, layout.toolbox);
  const Action chosen = state.is_panning ? pan_action : action_of(map_view.tool);
  for (const ToolboxButton& button : toolbox_buttons(layout))
    draw_toolbox_button(painter, button, chosen, draft, map_view);
  if (!layout.is_for_touch()) {
    const Action pointed = toolbox_action_at(layout, state.pointer);
    painter.text(layout.buttons.strip(0, 12),
                 painter.tr(label_of_button(pointed != Action{} ? pointed : chosen)),
                 {.font = Font::small(), .color = style::accent});
  }
}

}  // namespace quartet::supaplex
