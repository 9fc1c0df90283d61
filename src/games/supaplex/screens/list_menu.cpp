#include "games/supaplex/screens/list_menu.h"

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/thumbnail.h"
#include "games/supaplex/view/view.h"
#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {

ListMenu::ListMenu(Context& context, Phrase title)
    : Screen(context), title_(title), list_(context) {}

void ListMenu::lay_out() {
  // In px. Under the list, the picture leaves it most of the room.
  const Length list_height{150, stage().is_upright() ? 560 : 420};
  const Length panel_height{196, stage().is_upright() ? 240 : 420};
  const auto [list, panel] =
      flow(stage().body().inset(8), {{{272, 420}, list_height}, {{296, 420}, panel_height}}, 8);
  list_.move_to(list, style::row_height);
  panel_ = panel;
  const auto [top, bottom] = rows_of(panel.inset(10, 8), {the_rest, 48}, 6);
  picture_ = top;
  caption_ = bottom;
  pictured_ = {};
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
  if (has_more_to_offer(selected_row()) &&
      !second_tap_.chooses(selected_row(), before, context().device))
    return {};
  return confirm();
}

Traits ListMenu::traits() const { return {.theme = View::theme}; }

void ListMenu::draw(const Painter& painter) const {
  draw_backdrop(painter.canvas, age());
  draw_header(painter, elided(title(painter.tr), Font::normal(), stage().width - 32));
  draw_footer(painter);
  list_.draw(painter, [&](Rect row, int index) {
    const auto [icon, words, mark] = columns_of(row, {14, the_rest, is_for_touch() ? 26 : 0}, 6);
    draw_row(painter, icon, words, index);
    if (index == selected_row()) second_tap_.draw(painter, index, mark.centre());
  });
  draw_panel(painter, panel_);
  draw_well(painter.canvas, picture_);
  draw_details(painter, caption_);
}

void ListMenu::draw_command(const Painter& painter, Rect icon, Rect words,
                            std::string_view icon_name, Phrase label) {
  draw_icon(painter.canvas, icon, icon_name, ink::blue[3]);
  const std::string name = painter.tr(label);
  painter.text(words, name, {font_to_fit(name, words.width), ink::blue[4], Align::left});
}

void ListMenu::draw_name(const Painter& painter, Rect words, const std::string& name,
                         const std::string& remark, Color remark_color) {
  const std::string shown = elided(remark, Font::small(), words.width / 2);
  const auto [left, right] = columns_of(words, {the_rest, text_width(shown, Font::small())}, 4);
  const Font& font = font_to_fit(name, left.width);
  painter.text(left, elided(name, font, left.width), {font, style::text, Align::left});
  if (!shown.empty()) painter.text(right, shown, {Font::small(), remark_color, Align::right});
}

void ListMenu::draw_level(Canvas& canvas, const Level& level) const {
  if (pictured_ != level.setup) {
    pictured_ = level.setup;
    thumbnail_ = make_thumbnail(still_scene(level.setup.rows, level.classic.has_value()),
                                picture_.size(), chapter_of(level.setup));
  }
  canvas.draw_centred(thumbnail_, picture_.centre());
}

void ListMenu::draw_error(const Painter& painter, const Error& error) const {
  painter.paragraph(picture_.inset(10), painter.tr(error),
                    {.font = Font::small(), .color = style::bad});
}

void ListMenu::draw_drop_target(Canvas& canvas, const Rows& level, bool is_classic) const {
  constexpr int icon_height = 16;
  const Rect target = picture_.inset(6);
  const auto [paper, under] = rows_of(target, {112, up_to(2 * icon_height)});
  draw_glow(canvas, target, ink::green[1]);
  const Rect sheet = centred(paper, {90}).moved({0, sway(age(), 160, 3)});
  fill_rounded(canvas, sheet.moved({3, 3}), ink::black, 3);
  fill_rounded(canvas, sheet, ink::steel[3], 3);
  for (int line = 0; line < 3; ++line)
    canvas.fill({sheet.x + 10, sheet.y + 10 + 7 * line, 70 - 18 * line, 2}, ink::steel[1]);
  const Rect map = sheet.strip(42, 56).inset(10, 0);
  canvas.fill(map, ink::black);
  draw_objects({canvas, Tileset::small(), map.corner(), map, age()},
               still_scene(level, is_classic));
  if (under.height >= icon_height) draw_icon(canvas, under, "import", style::accent);
}

}  // namespace quartet::supaplex
