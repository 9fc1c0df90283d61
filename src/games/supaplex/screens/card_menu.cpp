#include "games/supaplex/screens/card_menu.h"

#include <algorithm>
#include <utility>

#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/objects.h"
#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet::supaplex {

CardMenu::CardMenu(Context& context, Phrase title, std::vector<Rect> places)
    : Screen(context), title_(title), chooser_(context, std::move(places), Hover::marks) {}

Go CardMenu::on_action(ActionEvent event) {
  if (event.presses(action::back)) {
    context().play_menu_sound("back");
    return leave();
  }
  return chooser_.on_action(event) ? choose(selected()) : Go{};
}

Go CardMenu::on_pointer(PointerEvent event) {
  const int before = selected();
  if (!chooser_.on_pointer(event)) return {};
  return selected() != before && has_more_to_offer(selected()) ? Go{} : choose(selected());
}

Go CardMenu::refuse() {
  context().play_menu_sound("refuse");
  refusal_ticks_ = 14;
  return {};
}

Go CardMenu::tick() {
  count_down(refusal_ticks_);
  return {};
}

void CardMenu::draw_bare_boards(Canvas& canvas, Rect picture) {
  const Tileset& tiles = Tileset::small();
  const Canvas::Clip clip(canvas, picture);
  for (int y = 0; y < picture.height; y += tiles.side) {
    for (int x = 0; x < picture.width; x += tiles.side)
      canvas.draw(board_at(tiles, {x, y}), picture.corner() + Point{x, y});
  }
  canvas.tint(picture, ink::black, 58);
}

void CardMenu::draw_heading(const Painter& painter) const {
  draw_header(painter, painter.tr(title_));
}

void CardMenu::draw(const Painter& painter) const {
  draw_backdrop(painter.canvas, age());
  draw_heading(painter);
  draw_footer(painter);
  for (int index = 0; index < chooser_.count(); ++index) {
    const bool is_selected = index == selected();
    const Rect place =
        chooser_.place(index).moved({is_selected ? sway(refusal_ticks_, 7, 3) : 0, 0});
    draw_panel(is_selected ? painter.with_theme(Theme(ink::copper).last(4)) : painter, place);
    draw_card(painter, place, index);
    if (is_selected) draw_selection(painter.canvas, place);
  }
  chooser_.draw_hover(painter.canvas);
}

}  // namespace quartet::supaplex
