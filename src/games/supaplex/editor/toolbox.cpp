#include "games/supaplex/editor/toolbox.h"

#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/panel.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

constexpr Rect toolbox_inside = side_panel.inset(7);
constexpr int toolbox_button_side = 24;
constexpr int toolbox_columns = 4;

struct ToolboxButton {
  Action action;  // The action's name is also the icon's name.
  Phrase label;
};

constexpr std::array<ToolboxButton, 8> toolbox_buttons{{
    {tool_actions[0], Phrase("Pencil")},
    {tool_actions[1], Phrase("Line")},
    {tool_actions[2], Phrase("Rectangle")},
    {tool_actions[3], Phrase("Fill")},
    {undo_action, Phrase("Undo")},
    {redo_action, Phrase("Redo")},
    {pan_action, Phrase("Move the map")},
    {solve_action, Phrase("Solve")},
}};

Rect grid_place(int top, int index) {
  return Rect::at(toolbox_inside.corner() + Point{0, top} +
                      Point{index % toolbox_columns, index / toolbox_columns} * toolbox_button_side,
                  {toolbox_button_side, toolbox_button_side});
}
Rect palette_place(int index) { return grid_place(14, index); }
Rect button_place(int index) { return grid_place(127, index); }

Phrase name_of_glyph(char glyph) {
  constexpr std::array names{Phrase("Empty"),        Phrase("Wall"),  Phrase("Board"),
                             Phrase("Chip"),         Phrase("Stone"), Phrase("Electron"),
                             Phrase("Exit door"),    Phrase("Hero"),  Phrase("Right scissors"),
                             Phrase("Left scissors")};
  return names[static_cast<int>(cell_of(glyph).value_or(Cell{}).kind)];
}

void draw_level_info(const Painter& painter, const Draft& draft, SolutionStatus solution) {
  const State state = Rules::start(draft.level().setup);
  const Rect well = toolbox_inside.strip(179, 30);
  draw_well(painter.canvas, well);
  painter.text(well.strip(2, 12),
               fmt::format("{} × {}", state.grid.size.width, state.grid.size.height),
               {.font = Font::small()});
  painter.canvas.draw(Tileset::small().electron[0], well.corner() + Point{3, 14});
  painter.text(well.strip(16, 12).inset(6, 0).moved({6, 0}),
               fmt::format("{}/{}", state.needed, state.grid.count(Kind::electron)),
               {.font = Font::small(), .color = ink::pink[3]});

  const auto say = [&](Phrase phrase, Color color) {
    painter.paragraph(toolbox_inside.strip(213, 36), painter.tr(phrase),
                      {.font = Font::small(), .color = color});
  };
  if (winnability(state) == Winnability::no_exit) {
    say(Phrase("There is no exit."), style::bad);
  } else if (winnability(state) == Winnability::too_few_electrons) {
    say(Phrase("There are too few electrons."), style::bad);
  } else if (const auto remark = remark_on(solution)) {
    say(remark->words, remark->color);
  } else {
    say(Phrase("Win a test to store a solution."), style::quiet_text);
  }
}

}  // namespace

std::optional<char> palette_glyph_at(Point at) {
  for (int index = 0; index < std::ssize(palette_glyphs); ++index) {
    if (palette_place(index).contains(at)) return palette_glyphs[index];
  }
  return std::nullopt;
}

Action toolbox_action_at(Point at) {
  for (int index = 0; index < std::ssize(toolbox_buttons); ++index) {
    if (button_place(index).contains(at)) return toolbox_buttons[index].action;
  }
  return {};
}

Rect toolbox_prompt_place(int row, int count) {
  const int height = 85 / count;
  return toolbox_inside.strip(255 + row * height, height);
}

void draw_toolbox(const Painter& painter, const Draft& draft, SolutionStatus solution,
                  const MapView& map_view, bool panning, Point pointer, Ticks time) {
  Canvas& canvas = painter.canvas;
  draw_panel(painter, side_panel);
  painter.text(toolbox_inside.strip(0, 12),
               painter.tr(name_of_glyph(palette_glyph_at(pointer).value_or(map_view.glyph))),
               {.font = Font::small(), .color = style::accent});
  for (int index = 0; const char glyph : palette_glyphs) {
    const Rect place = palette_place(index++);
    fill_rounded(canvas, place.inset(1), ink::night[2], 2);
    draw_glyph(canvas, Tileset::small(), place.middle(Tileset::small().cell()).corner(), glyph,
               glyph == map_view.glyph ? time : 0);
    if (glyph == map_view.glyph) draw_selection(canvas, place);
  }

  const Action chosen = panning ? pan_action : tool_actions[static_cast<int>(map_view.tool)];
  const Action named = toolbox_action_at(pointer) != Action{} ? toolbox_action_at(pointer) : chosen;
  for (int index = 0; const auto& [action, label] : toolbox_buttons) {
    const Rect place = button_place(index++);
    draw_icon_button(canvas, place, action.name, action == chosen);
    const bool is_idle = (action == undo_action && !draft.can_undo()) ||
                         (action == redo_action && !draft.can_redo()) ||
                         (action == pan_action && !map_view.can_scroll());
    if (is_idle) canvas.tint(place, ink::night[1], 65);
    if (action == named)
      painter.text(toolbox_inside.strip(113, 12), painter.tr(label),
                   {.font = Font::small(), .color = style::accent});
  }
  draw_level_info(painter, draft, solution);
  canvas.fill(toolbox_inside.strip(251, 1), ink::night[3]);
}

}  // namespace quartet::supaplex
