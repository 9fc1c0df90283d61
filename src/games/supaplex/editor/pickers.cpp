#include "games/supaplex/editor/pickers.h"

#include <algorithm>
#include <utility>

#include "games/supaplex/editor/palette.h"
#include "games/supaplex/editor/toolbox.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet::supaplex {
namespace {

std::vector<Rect> object_places(const Palette& palette) {
  const int count = static_cast<int>(palette.brushes().size());
  const int columns = count > 16 ? 11 : 8;
  return grid_places(style::body, count, columns, {style::wide_target, style::wide_target}, 2);
}

class ObjectPicker : public Screen {
 public:
  ObjectPicker(Context& context, bool is_classic, Brush chosen, std::function<void(Brush)> choose)
      : Screen(context),
        is_classic_(is_classic),
        palette_(is_classic),
        chooser_(context, object_places(palette_)),
        choose_(std::move(choose)) {
    const std::vector<Brush>& brushes = palette_.brushes();
    chooser_.select(static_cast<int>(std::ranges::find(brushes, chosen) - brushes.begin()) %
                    chooser_.count());
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    return chooser_.on_action(event) ? finish() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    return chooser_.on_pointer(event) ? finish() : Go{};
  }
  std::vector<Rect> targets() const override { return chooser_.places(); }

  void draw(const Painter& painter) const override {
    const Rect first = chooser_.place(0);
    const int top = first.y - panel_title_height - 8;
    const int bottom = chooser_.places().back().bottom() + 12;
    draw_titled_panel(painter, old_stage.strip(top, bottom - top).inset(first.x - 14, 0),
                      painter.tr(name_of_brush(selected(), is_classic_)));
    for (int index = 0; index < chooser_.count(); ++index)
      draw_brush(painter.canvas, chooser_.place(index), palette_.brushes()[index], is_classic_,
                 index == chooser_.selected(), age());
  }

  std::vector<Prompt> prompts() const override { return {{action::back, Phrase("Back")}}; }
  Traits traits() const override { return {.is_overlay = true}; }

 private:
  Brush selected() const { return palette_.brushes()[chooser_.selected()]; }
  Go finish() {
    choose_(selected());
    return Go::close(*this);
  }

  bool is_classic_;
  Palette palette_;
  Chooser chooser_;
  std::function<void(Brush)> choose_;
};

}  // namespace

std::unique_ptr<Screen> make_object_picker(Context& context, bool is_classic, Brush chosen,
                                           std::function<void(Brush)> choose) {
  return std::make_unique<ObjectPicker>(context, is_classic, chosen, std::move(choose));
}

std::unique_ptr<Screen> make_tool_picker(Context& context, const Screen& editor,
                                         const std::function<void(Action)>& choose) {
  std::vector<MenuItem> items;
  for (const ToolboxButton& button : toolbox_buttons(/*is_for_touch=*/false)) {
    const Action action = button.action;
    if (action != pan_action && std::ranges::count(tool_actions, action) == 0) continue;
    items.push_back({button.label, action.name, [&editor, choose, action] {
                       choose(action);
                       return Go::back_to(editor);
                     }});
  }
  return std::make_unique<Dialog>(context, Dialog::Layout{.title = Phrase("Tool"), .width = 260},
                                  std::move(items));
}

}  // namespace quartet::supaplex
