#include "ui/menu.h"

#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet {
namespace {

constexpr int row_padding = 10;

constexpr int arrow_width = 5;
constexpr int icon_room = 22;
constexpr int first_hold_repeat_ticks = 24;

Rect value_place(Rect row) {
  const int value_width = std::min(124, row.width * 2 / 5);
  return {row.right() - row_padding - value_width, row.y, value_width, row.height};
}

// The half of a setting's value that steps it down. The rest of its row steps it up.
Rect lower_half_of(Rect row) {
  Rect half = value_place(row).inset(-row_padding, 0);
  half.width /= 2;
  return half;
}

void draw_arrows(Canvas& canvas, Rect place, Color color) {
  for (int column = 0; column < arrow_width; ++column) {
    const int top = place.centre().y - column - 1;
    canvas.fill({place.x + column, top, 1, 2 * column + 1}, color);
    canvas.fill({place.right() - 1 - column, top, 1, 2 * column + 1}, color);
  }
}

// Left-aligned in `place`.
void draw_label(const Painter& painter, Rect place, const MenuItem& item, bool selected,
                const Font& font, bool with_icon) {
  const int indent = with_icon ? icon_room : 0;
  if (with_icon)
    draw_icon(painter.canvas, {place.x, place.y, 14, place.height}, item.icon,
              selected ? style::accent : painter.theme[3]);
  painter.text({place.x + indent, place.y, place.width - indent, place.height},
               item.text_in(painter.tr), {font, selected ? ink::white : style::text, Align::left});
}

void draw_value(const Painter& painter, Rect row, const MenuItem& item, bool selected) {
  draw_arrows(painter.canvas, value_place(row), selected ? style::accent : ink::steel[0]);
  item.draw_value(painter, value_place(row).inset(2 * arrow_width, 0));
  painter.describe(lower_half_of(row), painter.tr(Phrase("Previous value")));
}

}  // namespace

void draw_switch(const Painter& painter, Rect place, bool on) {
  painter.text(place, painter.tr(on ? Phrase("On") : Phrase("Off")),
               {.color = on ? style::good : ink::steel[1]});
}

void draw_highlight(const Painter& painter, Rect place) {
  fill_rounded(painter.canvas, place, ink::copper[0]);
  draw_selection(painter, place);
}

void draw_button(const Painter& painter, Rect place, const MenuItem& item, bool selected) {
  draw_panel(painter, place);
  if (selected) draw_highlight(painter, place);
  const Font& font =
      place.width < 80 ? Font::small() : font_to_fit(item.text_in(painter.tr), place.width - 8);
  const int width = text_width(item.text_in(painter.tr), font);
  const bool with_icon = width + icon_room <= place.width - row_padding;
  draw_label(painter, place.middle({width + (with_icon ? icon_room : 0), place.height}), item,
             selected, font, with_icon);
}

Menu::Menu(Context& context, std::vector<MenuItem> items)
    : context_(context),
      items_(std::move(items)),
      chooser_(context, std::vector<Rect>(items_.size())) {}

MenuShape Menu::shape_in(const Stage& stage, int most_height) const {
  const int row_height = stage.target();
  const int most_rows = std::max(1, most_height / row_height);
  const int columns = std::max(1, (item_count() + most_rows - 1) / most_rows);
  return {columns, (item_count() + columns - 1) / columns * row_height};
}

void Menu::move_to(const Stage& stage, Rect area) {
  const MenuShape shape = shape_in(stage, area.height);
  const Size row{area.width / shape.columns, stage.target()};
  const int rows = shape.height / row.height;
  const Point first = area.middle({row.width * shape.columns, shape.height}).corner();
  std::vector<Rect> places;
  places.reserve(items_.size());
  for (int index = 0; index < item_count(); ++index)
    places.push_back(
        Rect::at(first + Point{index / rows * row.width, index % rows * row.height}, row));
  chooser_.move_places(std::move(places));
}

std::vector<Rect> Menu::targets() const {
  std::vector<Rect> places = chooser_.places();
  for (int index = 0; index < item_count(); ++index) {
    if (items_[index].adjust) places.push_back(lower_half_of(chooser_.place(index)));
  }
  return places;
}

Go Menu::on_action(ActionEvent event) {
  const bool sideways = event.action == action::left || event.action == action::right;
  if (on_a_setting() && sideways && event.phase != ActionEvent::Phase::released) {
    return activate(event.action == action::left ? -1 : 1);
  }
  return chooser_.on_action(event) ? activate(1) : Go{};
}

Go Menu::on_pointer(PointerEvent event) {
  const bool has_repeated = hold_ && hold_->ticks >= first_hold_repeat_ticks;
  const bool is_click = chooser_.on_pointer(event);
  const bool on_repeater = items_[selected()].repeats && selected_row().contains(event.at);
  if (event.phase == PointerEvent::Phase::pressed && on_repeater)
    hold_ = Hold{selected(), step_at(event.at)};
  if (event.phase == PointerEvent::Phase::released || !on_repeater) let_go();
  return is_click && !has_repeated ? activate(step_at(event.at)) : Go{};
}

// The steps speed up, so that a long range is crossed in seconds.
void Menu::tick() {
  if (hold_ && hold_->item != selected()) let_go();
  if (!hold_ || ++hold_->ticks < first_hold_repeat_ticks) return;
  const int period = hold_->ticks < 2 * ticks_per_second ? 6 : 2;
  if (hold_->ticks % period == 0) activate(hold_->step);
}

int Menu::step_at(Point at) const { return lower_half_of(selected_row()).contains(at) ? -1 : 1; }

Go Menu::activate(int step) {
  const MenuItem& item = items_[chooser_.selected()];
  context_.play_menu_sound(item.adjust ? "adjust" : "choose");
  if (!item.adjust) return item.choose();
  item.adjust(step);
  return {};
}

// Labels are left-aligned if the menu has settings. Otherwise they are centred: as one aligned
// block if they have icons, and one by one if not.
void Menu::draw(const Painter& painter) const {
  const int room = selected_row().width - 2 * row_padding;
  const bool has_settings =
      std::ranges::any_of(items_, [](const MenuItem& item) { return item.adjust != nullptr; });
  int widest = 0;
  for (const MenuItem& item : items_)
    widest = std::max(widest, text_width(item.text_in(painter.tr), Font::normal()));
  const Font& font = widest > room + row_padding ? Font::small() : Font::normal();
  const bool with_icons =
      widest + icon_room <= room && std::ranges::count(items_, "", &MenuItem::icon) == 0;

  for (int index = 0; const MenuItem& item : items_) {
    const Rect row = chooser_.place(index);
    const bool selected = index++ == chooser_.selected();
    const int width = with_icons ? widest + icon_room : text_width(item.text_in(painter.tr), font);
    Rect place =
        row.middle({has_settings ? room : std::min(width, room + row_padding), row.height});
    if (item.adjust) place.width -= value_place(row).width + arrow_width;
    const Rect face = context_.stage.is_for_touch() ? row.inset(1) : row;
    if (context_.stage.is_for_touch()) fill_rounded(painter.canvas, face, ink::night[2], 2);
    if (selected) draw_highlight(painter, face);
    draw_label(painter, place, item, selected, font, with_icons);
    if (item.adjust) draw_value(painter, row, item, selected);
  }
}

}  // namespace quartet
