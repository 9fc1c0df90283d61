#include "ui/scroll_list.h"

#include <cstdlib>
#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/menu.h"

namespace quartet {
namespace {

constexpr int list_padding = 6;
constexpr int scroll_bar_room = 10;

}  // namespace

void ScrollList::move_to(Rect area, int row_height) {
  if (rows_.empty()) first_ = 0;  // A row was selected while no other could be in sight.
  usual_row_height_ = row_height;
  rows_ = area.inset(list_padding);
  rows_.width -= scroll_bar_room;
  select(selected_);
}

void ScrollList::set_count(int count) {
  count_ = count;
  select(selected_);
}

void ScrollList::select(int index) {
  selected_ = std::clamp(index, 0, std::max(0, count_ - 1));
  scroll_to(std::clamp(first_, selected_ - shown_rows() + 1, selected_));
}

void ScrollList::scroll_to(int first) {
  hovered_.reset();
  first_ = std::clamp(first, 0, std::max(0, count_ - shown_rows()));
  selected_ = std::clamp(selected_, first_, first_ + shown_rows() - 1);
}

std::vector<Rect> ScrollList::targets() const {
  std::vector<Rect> places;
  for (int row = 0; row < std::min(count_, shown_rows()); ++row)
    places.push_back(rows_.strip(row * row_height(), row_height()));
  return places;
}

Rect ScrollList::bar() const { return {rows_.right(), rows_.y, scroll_bar_room, rows_.height}; }

bool ScrollList::on_action(ActionEvent event) {
  if (count_ == 0 || event.phase == ActionEvent::Phase::released) return false;
  if (event.action == action::up || event.action == action::down) {
    select((selected_ + (event.action == action::up ? count_ - 1 : 1)) % count_);
    context_.play_menu_sound("move");
  }
  return event.presses(action::confirm);
}

void ScrollList::drag_to(ScrollDrag& drag, int y) {
  if (drag.on_bar) {
    scroll_to((y - rows_.y) * count_ / rows_.height - shown_rows() / 2);
  } else {
    scroll_to(drag.first + (drag.y - y) / row_height());
  }
  drag.dragged = drag.dragged || drag.on_bar || std::abs(y - drag.y) > row_height() / 2;
}

bool ScrollList::on_pointer(PointerEvent event) {
  const int row = index_at(event.at);
  const bool on_row = rows_.contains(event.at) && row < std::min(count_, first_ + shown_rows());
  const bool on_bar =
      !context_.stage.is_for_touch() && bar().contains(event.at);  // A finger drags the rows.
  if (event.phase == PointerEvent::Phase::pressed && (on_row || on_bar))
    drag_ = ScrollDrag{event.at.y, first_, !on_row};
  if (drag_) drag_to(*drag_, event.at.y);
  if (!drag_ && context_.device != Device::touch)
    hovered_ = on_row ? std::optional(row) : std::nullopt;
  if (event.phase != PointerEvent::Phase::released) return false;
  const bool is_click = drag_ && !drag_->dragged && on_row;
  drag_.reset();
  if (is_click && std::exchange(selected_, row) != row) context_.play_menu_sound("move");
  return is_click;
}

void ScrollList::draw(const Painter& painter,
                      const std::function<void(Rect, int)>& draw_row) const {
  Canvas& canvas = painter.canvas;
  draw_panel(painter, Rect{rows_.x, rows_.y, rows_.width + scroll_bar_room, rows_.height}.inset(
                          -list_padding));

  for (int index = first_; index < std::min(count_, first_ + shown_rows()); ++index) {
    const Rect place = rows_.strip((index - first_) * row_height(), row_height());
    if (index % 2 == 0) draw_stripe(painter, place);
    if (index == hovered_) draw_hover_mark(canvas, place);
    if (index == selected_) draw_highlight(painter, place);
    draw_row(place.inset(row_padding, 0), index);
  }
  const int hidden_rows = count_ - shown_rows();
  if (count_ == 0 || hidden_rows <= 0) return;
  painter.mark_list(rows_, first_, hidden_rows - first_);
  const Rect track = bar().inset(3, 0).moved({2, 0});
  canvas.fill(track, ink::night[2]);
  const int thumb = std::max(8, track.height * shown_rows() / count_);
  fill_rounded(canvas, track.strip((track.height - thumb) * first_ / hidden_rows, thumb),
               painter.theme[3]);
}

}  // namespace quartet
