#include "ui/dialog.h"

#include <algorithm>
#include <array>
#include <utility>

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int panel_padding = 10;
constexpr int content_top = panel_title_height + panel_padding - 2;

Rect panel_for(const Dialog::Layout& layout, int items, Rect shown) {
  const int height =
      content_top + layout.content_height + items * style::row_height + panel_padding;
  return stage.strip(0, style::footer.y).middle({std::min(layout.width, shown.width), height});
}

Rect menu_area_of(Rect panel, const Dialog::Layout& layout) {
  const int top = content_top + layout.content_height;
  return panel.strip(top, panel.height - top - panel_padding).inset(panel_padding, 0);
}

}  // namespace

Dialog::Dialog(Context& context, const Layout& layout, std::vector<MenuItem> items)
    : Screen(context),
      layout_(layout),
      panel_(panel_for(layout, static_cast<int>(items.size()), context.shown)),
      menu_(context, menu_area_of(panel_, layout), std::move(items)) {}

void Dialog::lay_out() {
  panel_ = panel_for(layout_, menu_.item_count(), context().shown);
  menu_.move_to(menu_area_of(panel_, layout_));
}

Go Dialog::on_action(ActionEvent event) {
  return event.presses(action::back) ? go_back() : menu_.on_action(event);
}

Go Dialog::on_interrupt() {
  menu_.let_go();
  return {};
}

Go Dialog::tick() {
  menu_.tick();
  return {};
}

void Dialog::draw(const Painter& painter) const {
  draw_titled_panel(painter, panel_, painter.tr(layout_.title), layout_.title_color);
  draw_content(painter, panel_.strip(content_top, layout_.content_height).inset(panel_padding, 0));
  menu_.draw(painter);
}

std::vector<Prompt> Dialog::prompts() const {
  if (!menu_.on_a_setting()) return Screen::prompts();
  return {{action::right, Phrase("Change")}, {action::back, Phrase("Back")}};
}

}  // namespace quartet
