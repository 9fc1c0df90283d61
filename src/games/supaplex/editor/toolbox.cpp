#include "games/supaplex/editor/toolbox.h"

#include "games/supaplex/editor/palette.h"
#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/view/panel.h"
#include "gfx/shapes.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

constexpr int toolbox_button_side = 24;
constexpr int toolbox_columns = 4;

// The editor has no footer, so a phone shows it at least life size.
constexpr Size finger_button{48, 44};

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

void draw_level_info(const Painter& painter, const Draft& draft, Diagnosis diagnosis, int top) {
  const Rect well = toolbox_inside.strip(top, 27);
  const auto [width, height] = size_of(draft.rows());
  draw_well(painter.canvas, well);
  painter.text(well.strip(1, 12), fmt::format("{} × {}", width, height), {.font = Font::small()});
  painter.canvas.draw(Tileset::small().electron[0], well.corner() + Point{3, 12});
  painter.text(well.strip(14, 12).inset(6, 0).moved({6, 0}),
               fmt::format("{}/{}", draft.level().setup.needed, electrons_in(draft.rows())),
               {.font = Font::small(), .color = ink::pink[3]});

  const auto say = [&](Phrase phrase, Color color) {
    painter.paragraph(toolbox_inside.strip(top + 29, 36), painter.tr(phrase),
                      {.font = Font::small(), .color = color});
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

}  // namespace

Rect toolbox_grid_place(int top, int index) {
  return Rect::at(toolbox_inside.corner() + Point{0, top} +
                      Point{index % toolbox_columns, index / toolbox_columns} * toolbox_button_side,
                  {toolbox_button_side, toolbox_button_side});
}

std::vector<ToolboxButton> toolbox_buttons(bool is_for_touch) {
  std::vector<ToolboxButton> buttons(mouse_buttons.begin(), mouse_buttons.end());
  if (is_for_touch) buttons.assign(finger_buttons.begin(), finger_buttons.end());
  const std::vector<Rect> large = grid_places(toolbox_inside.strip(0, 3 * finger_button.height),
                                              finger_buttons.size(), 2, finger_button, 0);
  for (int index = 0; index < std::ssize(buttons); ++index)
    buttons[index].place = is_for_touch ? large[index] : toolbox_grid_place(125, index);
  return buttons;
}

Action toolbox_action_at(Point at, bool is_for_touch) {
  for (const ToolboxButton& button : toolbox_buttons(is_for_touch)) {
    if (button.place.contains(at)) return button.action;
  }
  return {};
}

Rect toolbox_prompt_place(int row, bool is_for_touch) {
  return is_for_touch ? toolbox_inside.strip(206 + row * finger_button.height, finger_button.height)
                      : toolbox_inside.strip(269 + row * 14, 14);
}

void draw_toolbox(const Painter& painter, const Draft& draft, Diagnosis diagnosis,
                  const MapView& map_view, const ToolboxState& state) {
  const bool is_for_touch = state.is_for_touch;
  Canvas& canvas = painter.canvas;
  draw_panel(painter, side_panel);
  const Action chosen =
      state.is_panning ? pan_action : tool_actions[static_cast<int>(map_view.tool)];
  const Action pointed = toolbox_action_at(state.pointer, is_for_touch);
  const Action named = pointed != Action{} ? pointed : chosen;
  for (const auto& [action, label, place] : toolbox_buttons(is_for_touch)) {
    if (action == objects_action) {
      draw_brush(canvas, place, map_view.brush, draft.is_classic(), /*is_chosen=*/true, 0);
      continue;
    }
    const bool is_lit = action == chosen || action == tools_action;
    draw_icon_button(canvas, place, is_lit ? chosen.name : action.name, is_lit);
    const bool is_idle = (action == undo_action && !draft.can_undo()) ||
                         (action == redo_action && !draft.can_redo()) ||
                         (action == pan_action && !map_view.can_scroll()) ||
                         (action == tool_actions[5] && !map_view.can_paste()) ||
                         (action == zoom_in_action && !map_view.can_zoom(1)) ||
                         (action == zoom_out_action && !map_view.can_zoom(-1));
    if (is_idle) canvas.tint(place, ink::night[1], 65);
    if (action == named && !is_for_touch)
      painter.text(toolbox_inside.strip(112, 12), painter.tr(label),
                   {.font = Font::small(), .color = style::accent});
  }
  draw_level_info(painter, draft, diagnosis, is_for_touch ? 137 : 200);
  canvas.fill(toolbox_prompt_place(0, is_for_touch).strip(-3, 1), ink::night[3]);
}

}  // namespace quartet::supaplex
