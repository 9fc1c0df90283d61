#include "games/supaplex/editor/pickers.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/supaplex/editor/palette.h"
#include "games/supaplex/editor/toolbox.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet::supaplex {
namespace {

class ObjectPicker : public Screen {
 public:
  ObjectPicker(Context& context, bool is_classic, Brush chosen, std::function<void(Brush)> choose)
      : Screen(context),
        is_classic_(is_classic),
        palette_(is_classic),
        chooser_(context, std::vector<Rect>(palette_.brushes().size())),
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
    draw_titled_panel(painter, panel_, painter.tr(name_of_brush(selected(), is_classic_)));
    for (int index = 0; index < chooser_.count(); ++index)
      draw_brush(painter, chooser_.place(index), palette_.brushes()[index], is_classic_,
                 index == chooser_.selected(), age());
  }

  std::vector<Prompt> prompts() const override { return {{action::back, Phrase("Back")}}; }
  Traits traits() const override { return {.is_overlay = true}; }

 private:
  // The grid is placed first, and the panel is then drawn round it.
  void lay_out() override {
    constexpr int padding = 12;
    constexpr int gap = 2;
    constexpr int over_grid = panel_title_height + 8;
    const Length side{stage().target(32), stage().target(48)};
    // No more rows than a square has, which keeps the panel wide enough for its title.
    const auto most_rows = static_cast<int>(std::ceil(std::sqrt(chooser_.count())));
    const Length height = up_to(most_rows * (side.most + gap));
    const Rect room =
        rows_of(stage().over_footer().inset(padding, 0), {over_grid, height, padding})[1];
    chooser_.move_places(grid(room, chooser_.count(), {side, side}, gap));
    const Rect first = chooser_.place(0);
    const int top = first.y - over_grid;
    panel_ = stage()
                 .strip(top, chooser_.places().back().bottom() + padding - top)
                 .inset(first.x - padding, 0);
  }

  Brush selected() const { return palette_.brushes()[chooser_.selected()]; }
  Go finish() {
    choose_(selected());
    // A finger cannot hover, so it has not seen the name yet.
    context().notices.post({context().tr(name_of_brush(selected(), is_classic_))});
    return Go::close(*this);
  }

  bool is_classic_;
  Palette palette_;
  Chooser chooser_;
  Rect panel_;
  std::function<void(Brush)> choose_;
};

}  // namespace

std::unique_ptr<Screen> make_object_picker(Context& context, bool is_classic, Brush chosen,
                                           std::function<void(Brush)> choose) {
  return std::make_unique<ObjectPicker>(context, is_classic, chosen, std::move(choose));
}

std::unique_ptr<Screen> make_tool_picker(Context& context, const Screen& editor,
                                         const std::function<void(Action)>& choose) {
  std::vector<Action> actions(tool_actions.begin(), tool_actions.end());
  actions.push_back(pan_action);
  std::vector<MenuItem> items;
  items.reserve(actions.size());
  for (const Action action : actions) {
    items.push_back({label_of_button(action), action.name, [&editor, choose, action] {
                       choose(action);
                       return Go::back_to(editor);
                     }});
  }
  return std::make_unique<Dialog>(context, Dialog::Layout{.title = Phrase("Tool"), .width = 260},
                                  std::move(items));
}

}  // namespace quartet::supaplex
