#include "games/supaplex/editor/toolbox.h"

#include <algorithm>

#include "games/supaplex/editor/palette.h"
#include "games/supaplex/editor/solution_remark.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

constexpr std::array<ToolboxButton, 12> mouse_buttons{{
    {tool_actions[0], Phrase("Pencil")},
    {tool_actions[1], Phrase("Line")},
    {tool_actions[2], Phrase("Rectangle")},
    {tool_actions[3], Phrase("Fill")},
    {undo_action, Phrase("Undo")},
    {redo_action, Phrase("Redo")},
    {pan_action, Phrase("Move the map")},
    {solve_action, Phrase("Solve")},
    {tool_actions[4], Phrase("Select and copy")},
    {tool_actions[5], Phrase("Paste")},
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

void draw_counts(const Painter& painter, Rect well, const Draft& draft) {
  const auto [width, height] = size_of(draft.rows());
  draw_well(painter.canvas, well);
  painter.text(well.strip(1, 12), fmt::format("{} × {}", width, height), {.font = Font::small()});
  painter.canvas.draw(Tileset::small().electron[0], well.corner() + Point{3, 12});
  painter.text(well.strip(14, 12).inset(6, 0).moved({6, 0}),
               fmt::format("{}/{}", draft.level().setup.needed, electrons_in(draft.rows())),
               {.font = Font::small(), .color = ink::pink[3]});
}

void draw_remark(const Painter& painter, Rect place, Diagnosis diagnosis) {
  const auto say = [&](Phrase phrase, Color color) {
    painter.fitted(place, painter.tr(phrase), {.font = Font::small(), .color = color});
  };
  if (diagnosis.outlook == Outlook::no_exit) {
    say(Phrase("There is no exit."), style::bad);
  } else if (diagnosis.outlook == Outlook::too_few_electrons) {
    say(Phrase("There are too few electrons."), style::bad);
  } else if (const auto remark = remark_on(diagnosis.solution)) {
    say(remark->words, remark->color);
  } else {
    say(Phrase("Win a test to store a solution."), style::quiet_text);
  }
}

bool is_idle(Action action, const Draft& draft, const MapView& map_view) {
  return (action == undo_action && !draft.can_undo()) ||
         (action == redo_action && !draft.can_redo()) ||
         (action == pan_action && !map_view.can_scroll()) ||
         (action == tool_actions[5] && !map_view.can_paste()) ||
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
                  Diagnosis diagnosis, const MapView& map_view, const ToolboxState& state) {
  draw_panel(painter, layout.toolbox);
  const Action chosen =
      state.is_panning ? pan_action : tool_actions[static_cast<int>(map_view.tool)];
  for (const ToolboxButton& button : toolbox_buttons(layout))
    draw_toolbox_button(painter, button, chosen, draft, map_view);
  if (!layout.is_for_touch()) {
    const Action pointed = toolbox_action_at(layout, state.pointer);
    painter.text(layout.buttons.strip(0, 12),
                 painter.tr(label_of_button(pointed != Action{} ? pointed : chosen)),
                 {.font = Font::small(), .color = style::accent});
  }
  draw_counts(painter, layout.counts, draft);
  draw_remark(painter, layout.remark, diagnosis);
}

}  // namespace quartet::supaplex
