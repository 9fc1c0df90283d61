#include "games/supaplex/screens/list_menu.h"

#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/view.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {

ListMenu::ListMenu(Context& context, Phrase title)
    : Screen(context), title_(title), list_(context) {
  list_.move_to(list_rows, style::row_height);
}

Go ListMenu::confirm() {
  context().play_menu_sound("choose");
  return choose();
}

Go ListMenu::on_action(ActionEvent event) {
  if (event.presses(action::back)) return go_back();
  return list_.on_action(event) ? confirm() : Go{};
}

Go ListMenu::on_pointer(PointerEvent event) {
  const int before = selected_row();
  if (!list_.on_pointer(event)) return {};
  return selected_row() != before && has_more_to_offer(selected_row()) ? Go{} : confirm();
}

Traits ListMenu::traits() const { return {.theme = View::theme}; }

void ListMenu::draw(const Painter& painter) const {
  draw_backdrop(painter.canvas, age());
  draw_header(painter, painter.tr(title_));
  draw_footer(painter);
  list_.draw(painter, [&](Rect row, int index) {
    draw_row(painter, {row.x, row.y, 14, row.height},
             {row.x + 20, row.y, row.width - 20, row.height}, index);
  });
  draw_panel(painter, list_panel);
  draw_well(painter.canvas, list_picture);
  draw_details(painter, list_panel.strip(222, 48).inset(12, 0));
}

void ListMenu::draw_command(const Painter& painter, Rect icon, Rect words,
                            std::string_view icon_name, Phrase label) {
  draw_icon(painter.canvas, icon, icon_name, ink::blue[3]);
  painter.text(words, painter.tr(label), {.color = ink::blue[4], .align = Align::left});
}

void ListMenu::draw_error(const Painter& painter, const Error& error) {
  painter.paragraph(list_picture.inset(10), painter.tr(error),
                    {.font = Font::small(), .color = style::bad});
}

void ListMenu::draw_drop_target(Canvas& canvas, const Rows& rows, bool is_classic) const {
  const Rect target = list_picture.inset(10);
  draw_glow(canvas, target, ink::green[1]);
  const Rect sheet = target.middle({90, 112}).moved({0, sway(age(), 160, 3) - 12});
  fill_rounded(canvas, sheet.moved({3, 3}), ink::black, 3);
  fill_rounded(canvas, sheet, ink::steel[3], 3);
  for (int line = 0; line < 3; ++line)
    canvas.fill({sheet.x + 10, sheet.y + 10 + 7 * line, 70 - 18 * line, 2}, ink::steel[1]);
  const Rect map = sheet.strip(42, 56).inset(10, 0);
  canvas.fill(map, ink::black);
  draw_objects({canvas, Tileset::small(), map.corner(), map, age()}, still_scene(rows, is_classic));
  draw_icon(canvas, target.strip(target.height - 24, 16), "import", style::accent);
}

}  // namespace quartet::supaplex
