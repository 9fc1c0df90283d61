#include "shell/settings/touch_controls_dialog.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "shell/settings/controls_dialog.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

constexpr Block legend_cell{{140, 200}, 36};
constexpr int widest_content = 580;

class TouchControlsDialog : public Dialog {
 public:
  TouchControlsDialog(Context& context, const Screen& screen)
      : Dialog(context, {.title = Phrase("Controls"), .width = widest_content + 20},
               {{Phrase("Keys and gamepad"), "gamepad",
                 [&context, &screen] {
                   return Go::open(make_key_table(context, screen.bindings()));
                 }}}),
        screen_(screen) {}

 private:
  int content_width() const { return std::min(widest_content, stage().width - 20); }
  int legend_height() const {
    const int abreast = content_width() / legend_cell.width.least;
    return (static_cast<int>(screen_.touch_buttons().size()) + abreast - 1) / abreast *
           legend_cell.height.least;
  }

  void lay_out() override {
    const std::string words = context().tr(screen_.traits().touch_help);
    set_content_height(legend_height() + paragraph_height(words, Font::normal(), content_width()) +
                       12);
    Dialog::lay_out();
  }

  void draw_content(const Painter& painter, Rect area) const override {
    const std::vector<TouchButton> buttons = screen_.touch_buttons();
    const auto [legend, gestures] = rows_of(area, {legend_height(), the_rest});
    for (int index = 0;
         const Rect cell : grid(legend, static_cast<int>(buttons.size()), legend_cell))
      draw_entry(painter, cell, buttons[index++]);
    painter.fitted(gestures, painter.tr(screen_.traits().touch_help), {.color = style::accent});
  }

  void draw_entry(const Painter& painter, Rect cell, const TouchButton& button) const {
    const Rect well{cell.x + 2, cell.y + 1, 40, cell.height - 3};
    const Rect words{well.right() + 6, cell.y, cell.right() - well.right() - 6, cell.height};
    const Binding& binding =
        *std::ranges::find(screen_.bindings(), button.action, &Binding::action);
    const std::string label = painter.tr(binding.label);
    draw_well(painter.canvas, well);
    painter.canvas.draw_centred(touch_icon(button.icon), well.centre());
    painter.fitted(words, label, {.align = Align::left});
  }

  const Screen& screen_;
};

}  // namespace

std::unique_ptr<Screen> make_touch_controls_dialog(Context& context, const Screen& screen) {
  return std::make_unique<TouchControlsDialog>(context, screen);
}

}  // namespace quartet
