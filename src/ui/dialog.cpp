#include "ui/dialog.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int panel_padding = 10;
constexpr int under_sign = panel_title_height + panel_padding - 2;
constexpr int under_plain_title = 30;

// A finger's taller rows need all the room that there is.
int bottom_padding(const Context& context) {
  return context.stage.is_for_touch() ? 5 : panel_padding;
}

}  // namespace

Dialog::Dialog(Context& context, const Layout& layout, std::vector<MenuItem> items)
    : Screen(context), layout_(layout), menu_(context, std::move(items)) {
  menu_.select(layout.selected);
}

// A long menu spreads over columns. Where those are too wide, the title gives up its sign first.
void Dialog::lay_out() {
  const Rect room = stage().over_footer();
  const int fixed_height = layout_.content_height + bottom_padding(context());
  MenuShape menu = menu_.shape_in(stage(), room.height - under_sign - fixed_height);
  if (room.width < menu.columns * (layout_.width - 2 * panel_padding))
    menu = menu_.shape_in(stage(), room.height - under_plain_title - fixed_height);
  const bool has_sign = under_sign + fixed_height + menu.height <= room.height;
  content_top_ = has_sign ? under_sign : under_plain_title;
  const int width = menu.columns * (layout_.width - 2 * panel_padding) + 2 * panel_padding;
  panel_ = room.middle({std::min(width, room.width), content_top_ + fixed_height + menu.height});
  menu_.move_to(
      stage(),
      panel_.strip(content_top_ + layout_.content_height, menu.height).inset(panel_padding, 0));
}

Go Dialog::on_action(ActionEvent event) {
  return event.presses(action::back) ? go_back() : menu_.on_action(event);
}

std::optional<Go> Dialog::on_input(const ExtraInput& input) {
  if (std::holds_alternative<FocusLost>(input)) menu_.let_go();
  return std::nullopt;
}

Go Dialog::tick() {
  menu_.tick();
  return {};
}

void Dialog::draw(const Painter& painter) const {
  const std::string title = painter.tr(layout_.title);
  if (content_top_ == under_sign) {
    draw_titled_panel(painter, panel_, title, layout_.title_color);
  } else {
    draw_panel(painter, panel_);
    painter.with_role(DrawnText::Role::title)
        .text(panel_.strip(4, content_top_ - 4), title, {.color = layout_.title_color});
  }
  const Size content{std::min(layout_.width, panel_.width) - 2 * panel_padding,
                     layout_.content_height};
  draw_content(painter, panel_.strip(content_top_, content.height).middle(content));
  menu_.draw(painter);
}

std::vector<Prompt> Dialog::prompts() const {
  if (is_for_touch()) return {{action::back, Phrase("Back")}};
  if (!menu_.on_a_setting()) return Screen::prompts();
  return {{action::right, Phrase("Change")}, {action::back, Phrase("Back")}};
}

}  // namespace quartet
