#include "ui/menu.h"

#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int row_padding = 10;

constexpr int arrow_width = 5;

std::vector<Rect> rows_in(Rect area, std::size_t count) {
  return grid_places(area, static_cast<int>(count), 1, {area.width, theme::row_height}, 0);
}

Rect value_place(Rect row) {
  const int value_width = row.width < narrow_stage.width ? 82 : 124;
  return {row.right() - row_padding - value_width, row.y, value_width, row.height};
}

void draw_arrows(Canvas& canvas, Rect place, Color color) {
  for (int column = 0; column < arrow_width; ++column) {
    const int top = place.centre().y - column - 1;
    canvas.fill({place.x + column, top, 1, 2 * column + 1}, color);
    canvas.fill({place.right() - 1 - column, top, 1, 2 * column + 1}, color);
  }
}

void draw_setting(const Painter& painter, Rect row, const MenuItem& item, bool selected) {
  draw_button(painter, row, "", selected);
  const Rect value = value_place(row);
  const Font& font = row.width < narrow_stage.width ? Font::small() : Font::normal();
  painter.text({row.x + row_padding, row.y, value.x - row.x - 2 * row_padding, row.height},
               painter.tr(item.label),
               {font, selected ? ink::white : theme::quiet_text, Align::left});
  draw_arrows(painter.canvas, value, selected ? theme::accent : ink::steel[0]);
  item.draw_value(painter, value.inset(2 * arrow_width, 0));
}

}  // namespace

void draw_button(const Painter& painter, Rect place, std::string_view label, bool selected) {
  if (selected) {
    fill_rounded(painter.canvas, place, ink::copper[0]);
    draw_selection(painter.canvas, place);
  }
  painter.text(place.inset(row_padding / 2, 0), label,
               {.color = selected ? ink::white : theme::quiet_text});
}

Menu::Menu(Context& context, Rect area, std::vector<MenuItem> items)
    : context_(context),
      items_(std::move(items)),
      chooser_(context, rows_in(area, items_.size())) {}

void Menu::move_to(Rect area) { chooser_.move_places(rows_in(area, items_.size())); }

Go Menu::on_action(ActionEvent event) {
  const bool sideways = event.action == action::left || event.action == action::right;
  if (on_a_setting() && sideways && event.phase != ActionEvent::Phase::released) {
    return activate(event.action == action::left ? -1 : 1);
  }
  return chooser_.on_action(event) ? activate(1) : Go{};
}

Go Menu::on_pointer(PointerEvent event) {
  if (!chooser_.on_pointer(event)) return {};
  Rect left_half = value_place(selected_row()).inset(-row_padding, 0);
  left_half.width /= 2;
  return activate(left_half.contains(event.at) ? -1 : 1);
}

Go Menu::activate(int step) {
  const MenuItem& item = items_[chooser_.selected()];
  context_.play_menu_sound(item.adjust ? "adjust" : "choose");
  if (!item.adjust) return item.choose();
  item.adjust(step);
  return {};
}

void Menu::draw(const Painter& painter) const {
  for (int index = 0; index < chooser_.count(); ++index) {
    const MenuItem& item = items_[index];
    const bool selected = index == chooser_.selected();
    if (item.adjust) {
      draw_setting(painter, chooser_.place(index), item, selected);
    } else {
      draw_button(painter, chooser_.place(index), painter.tr(item.label), selected);
    }
  }
}

}  // namespace quartet
