#include "games/supaplex/screens/card_menu.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "games/supaplex/screens/controls.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/objects.h"
#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet::supaplex {

// Until the screen is laid out there is one place, so that a card can be selected already.
CardMenu::CardMenu(Context& context, Phrase title, const CardGrid& grid, int count)
    : Screen(context),
      title_(title),
      grid_(grid),
      count_(count),
      chooser_(context, {Rect()}, Hover::marks) {}

void CardMenu::place_cards(Rect area) {
  const int before = selected();
  const Rect room = area.inset(8, 1);
  const auto how_many_fit = [&](int length, Length card) {
    return (length + grid_.gap) / (card.least + grid_.gap);
  };
  const bool all_fit = how_many_fit(room.width, grid_.card.width) >= grid_.columns;
  columns_ = all_fit ? grid_.columns : grid_.columns_if_narrow;
  const int rows = std::clamp(how_many_fit(room.height, grid_.card.height), 1, row_count());
  const Rect share{0, 0, (room.width + grid_.gap) / columns_ - grid_.gap,
                   (room.height + grid_.gap) / rows - grid_.gap};
  chooser_.move_places(grid_places(room, std::min(count_, rows * columns_), columns_,
                                   centred(share, grid_.card).size(), grid_.gap));
  scroll_bar_ = {area.right() - 6, area.y + 4, 4, area.height - 8};
  top_row_ = 0;
  drag_.reset();
  select(before);
}

void CardMenu::select(int index) {
  index = std::clamp(index, 0, count_ - 1);
  if (scrolls())
    top_row_ = std::clamp(top_row_, index / columns_ - shown_rows() + 1, index / columns_);
  chooser_.select(index - first());
}

// The selection stays on its card for as long as that is in sight.
void CardMenu::scroll_to(int top_row) {
  if (!scrolls()) return;
  const int before = selected();
  top_row_ = std::clamp(top_row, 0, row_count() - shown_rows());
  const int row = std::clamp(before / columns_, top_row_, top_row_ + shown_rows() - 1);
  select(row * columns_ + before % columns_);
}

Go CardMenu::on_action(ActionEvent event) {
  if (event.presses(action::back)) {
    context().play_menu_sound("back");
    return leave();
  }
  const auto way = direction_of(event.action);
  if (!way || !scrolls()) return chooser_.on_action(event) ? choose(selected()) : Go{};
  if (event.phase == ActionEvent::Phase::released) return {};
  const int before = selected();
  if (const int wanted = before + offset(*way).x + offset(*way).y * columns_; wanted >= 0)
    select(wanted);
  if (selected() != before) context().play_menu_sound("move");
  return {};
}

bool CardMenu::follow_drag(PointerEvent event) {
  constexpr int least_drag = 20;  // px
  if (event.phase == PointerEvent::Phase::pressed && scrolls())
    drag_ = {event.at.y, top_row_, !is_for_touch() && event.at.x >= scroll_bar_.x - 3};
  if (!drag_) return false;
  const int moved = event.at.y - drag_->y;
  drag_->has_scrolled = drag_->has_scrolled || drag_->on_bar || std::abs(moved) >= least_drag;
  if (drag_->on_bar) {
    scroll_to((event.at.y - scroll_bar_.y) * row_count() / scroll_bar_.height - shown_rows() / 2);
  } else if (drag_->has_scrolled) {
    scroll_to(drag_->top_row - 2 * moved * shown_rows() / scroll_bar_.height);
  }
  const bool has_scrolled = drag_->has_scrolled;
  if (event.phase == PointerEvent::Phase::released) drag_.reset();
  return has_scrolled;
}

Go CardMenu::on_pointer(PointerEvent event) {
  const int before = selected();
  if (follow_drag(event) || !chooser_.on_pointer(event)) return {};
  if (selected() >= count_) {
    select(before);
    return {};
  }
  if (has_more_to_offer(selected()) && !second_tap_.chooses(selected(), before, context().device))
    return {};
  return choose(selected());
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

void CardMenu::draw_bare_boards(Canvas& canvas, Rect picture, int chapter) {
  const Tileset& tiles = Tileset::small();
  const Canvas::Clip clip(canvas, picture);
  for (int y = 0; y < picture.height; y += tiles.side) {
    for (int x = 0; x < picture.width; x += tiles.side)
      canvas.draw(board_at(tiles, {x, y}, chapter), picture.corner() + Point{x, y});
  }
  canvas.tint(picture, ink::black, 40);
}

void CardMenu::draw_heading(const Painter& painter) const {
  draw_header(painter, painter.tr(title_));
}

void CardMenu::draw(const Painter& painter) const {
  draw_backdrop(painter.canvas, age());
  draw_heading(painter);
  draw_footer(painter);
  for (int index = first(); index < std::min(count_, first() + page_size()); ++index) {
    const bool is_selected = index == selected();
    const Rect place =
        chooser_.place(index - first()).moved({is_selected ? sway(refusal_ticks_, 7, 3) : 0, 0});
    draw_panel(is_selected ? painter.with_theme(Theme(ink::copper).last(4)) : painter, place);
    draw_card(painter, place, index);
    if (is_selected) second_tap_.draw(painter, index, place.corner() + Point{16, 16});
    if (is_selected) draw_selection(painter, place);
  }
  chooser_.draw_hover(painter.canvas);
  if (!scrolls()) return;
  draw_scroll_bar(painter.canvas);
  painter.mark_list(stage().body(), top_row_, row_count() - shown_rows() - top_row_);
}

void CardMenu::draw_scroll_bar(Canvas& canvas) const {
  const int height = std::max(12, scroll_bar_.height * shown_rows() / row_count());
  const int top = (scroll_bar_.height - height) * top_row_ / (row_count() - shown_rows());
  canvas.fill(scroll_bar_, ink::night[2]);
  fill_rounded(canvas, scroll_bar_.strip(top, height), style::accent);
}

}  // namespace quartet::supaplex
