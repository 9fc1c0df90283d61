#include "games/supaplex/editor/toolbox.h"

#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/view/panel.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

constexpr int toolbox_button_side = 24;
constexpr int toolbox_columns = 4;

struct ToolboxButton {
  Action action;  // The action's name is also the icon's name.
  Phrase label;
};

constexpr std::array<ToolboxButton, 12> toolbox_buttons{{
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

Rect button_place(int index) { return toolbox_grid_place(125, index); }

void draw_level_info(const Painter& painter, const Draft& draft, Diagnosis diagnosis) {
  const Rect well = toolbox_inside.strip(200, 27);
  const auto [width, height] = size_of(draft.rows());
  draw_well(painter.canvas, well);
  painter.text(well.strip(1, 12), fmt::format("{} × {}", width, height), {.font = Font::small()});
  painter.canvas.draw(Tileset::small().electron[0], well.corner() + Point{3, 12});
  painter.text(well.strip(14, 12).inset(6, 0).moved({6, 0}),
               fmt::format("{}/{}", draft.level().setup.needed, electrons_in(draft.rows())),
               {.font = Font::small(), .color = ink::pink[3]});

  const auto say = [&](Phrase phrase, Color color) {
    painter.paragraph(toolbox_inside.strip(229, 36), painter.tr(phrase),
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

Action toolbox_action_at(Point at) {
  for (int index = 0; index < std::ssize(toolbox_buttons); ++index) {
    if (button_place(index).contains(at)) return toolbox_buttons[index].action;
  }
  return {};
}

Rect toolbox_prompt_place(int row, int count) {
  const int height = 72 / count;
  return toolbox_inside.strip(269 + row * height, height);
}

void draw_toolbox(const Painter& painter, const Draft& draft, Diagnosis diagnosis,
                  const MapView& map_view, bool panning, Point pointer) {
  Canvas& canvas = painter.canvas;
  draw_panel(painter, side_panel);
  const Action chosen = panning ? pan_action : tool_actions[static_cast<int>(map_view.tool)];
  const Action named = toolbox_action_at(pointer) != Action{} ? toolbox_action_at(pointer) : chosen;
  for (int index = 0; const auto& [action, label] : toolbox_buttons) {
    const Rect place = button_place(index++);
    draw_icon_button(canvas, place, action.name, action == chosen);
    const bool is_idle = (action == undo_action && !draft.can_undo()) ||
                         (action == redo_action && !draft.can_redo()) ||
                         (action == pan_action && !map_view.can_scroll()) ||
                         (action == tool_actions[5] && !map_view.can_paste()) ||
                         (action == zoom_in_action && !map_view.can_zoom(1)) ||
                         (action == zoom_out_action && !map_view.can_zoom(-1));
    if (is_idle) canvas.tint(place, ink::night[1], 65);
    if (action == named)
      painter.text(toolbox_inside.strip(112, 12), painter.tr(label),
                   {.font = Font::small(), .color = style::accent});
  }
  draw_level_info(painter, draft, diagnosis);
  canvas.fill(toolbox_inside.strip(266, 1), ink::night[3]);
}

}  // namespace quartet::supaplex
