#include "games/supaplex/editor/status_line.h"

#include "games/supaplex/editor/editor_layout.h"
#include "games/supaplex/editor/solution_remark.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet::supaplex {
namespace {

// Each has room for its icon, and for the numbers of the largest map.
constexpr int cursor_figure_width = 68;
constexpr int size_figure_width = 74;
constexpr int electrons_figure_width = 84;
constexpr int figures_width = cursor_figure_width + size_figure_width + electrons_figure_width;
constexpr int least_remark_width = 260;

// Returns the place for the figure's icon.
Rect draw_figure(const Painter& painter, Rect place, const std::string& figure, Color color) {
  const auto [icon, words] = columns_of(place, {status_line_height, the_rest}, 3);
  painter.text(words, figure, {Font::small(), color, Align::left});
  return icon;
}

void draw_figures(const Painter& painter, Rect place, const Draft& draft, const MapView& map_view) {
  Canvas& canvas = painter.canvas;
  const auto [cursor, size, electrons] =
      columns_of(place, {cursor_figure_width, size_figure_width, electrons_figure_width});

  // Columns and rows count from 1, as in a level's text.
  const auto [column, row] = map_view.cursor() + Point{1, 1};
  draw_icon(canvas, draw_figure(painter, cursor, fmt::format("{}, {}", column, row), style::accent),
            "cursor", style::accent);

  const std::optional<Rect> selection = map_view.selection();
  const auto [width, height] = selection ? selection->size() : size_of(draft.rows());
  const Color color = selection ? ink::blue[4] : style::text;
  draw_icon(canvas, draw_figure(painter, size, fmt::format("{} × {}", width, height), color),
            selection ? "select" : "rectangle", color);

  const std::string count =
      fmt::format("{}/{}", draft.level().setup.needed, electrons_in(draft.rows()));
  canvas.draw(Tileset::small().electron[0],
              draw_figure(painter, electrons, count, ink::pink[3]).corner());
}

// A tool that does not draw says what it wants. A level that cannot be won matters more than a
// selection, which may have just been erased.
SolutionRemark status_remark(const MapView& map_view, Diagnosis diagnosis) {
  if (map_view.tool == Tool::pick)
    return {Phrase("Choose a cell to pick its object."), style::text};
  if (map_view.tool == Tool::test_from)
    return {Phrase("Choose the cell where the hero starts."), style::text};
  if (diagnosis.outlook == Outlook::no_exit) return {Phrase("There is no exit."), style::bad};
  if (diagnosis.outlook == Outlook::too_few_electrons)
    return {Phrase("There are too few electrons."), style::bad};
  if (map_view.selection() && !map_view.in_stroke())
    return {Phrase("Copied. You can mirror it from the menu."), style::text};
  return remark_on(diagnosis.solution)
      .value_or(SolutionRemark{Phrase("Win a test to store a solution."), style::quiet_text});
}

}  // namespace

void draw_status_line(const Painter& painter, Rect place, const Draft& draft,
                      const MapView& map_view, Diagnosis diagnosis) {
  draw_well(painter.canvas, place);
  const auto [figures, remark] = flow(
      place.inset(4, 0),
      {{figures_width, status_line_height}, {at_least(least_remark_width), status_line_height}});
  draw_figures(painter, figures, draft, map_view);
  const auto [words, color] = status_remark(map_view, diagnosis);
  painter.text(remark, painter.tr(words), {.font = Font::small(), .color = color});
}

}  // namespace quartet::supaplex
