#include "shell/settings/touch_controls_dialog.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "shell/settings/controls_dialog.h"
#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

constexpr int legend_columns = 3;
constexpr int legend_row_height = 36;
constexpr int gestures_height = 64;

int legend_height(const Screen& screen) {
  const int count = static_cast<int>(screen.touch_buttons().size());
  return (count + legend_columns - 1) / legend_columns * legend_row_height;
}

class TouchControlsDialog : public Dialog {
 public:
  TouchControlsDialog(Context& context, const Screen& screen)
      : Dialog(context,
               {.title = Phrase("Controls"),
                .width = 600,
                .content_height = legend_height(screen) + gestures_height},
               {{Phrase("Keys and gamepad"), "gamepad",
                 [&context, &screen] {
                   return Go::open(make_key_table(context, screen.bindings()));
                 }}}),
        screen_(screen) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const std::vector<TouchButton> buttons = screen_.touch_buttons();
    const Size cell{area.width / legend_columns, legend_row_height};
    for (int index = 0; const TouchButton& button : buttons) {
      const Point offset{index % legend_columns * cell.width, index / legend_columns * cell.height};
      draw_entry(painter, Rect::at(area.corner() + offset, cell), button);
      ++index;
    }
    const std::string words = painter.tr(screen_.traits().touch_help);
    const Font& font = painter.is_narrow() ? Font::small() : Font::normal();
    const int height = std::min(gestures_height, paragraph_height(words, font, area.width));
    painter.paragraph(
        area.strip(legend_height(screen_), gestures_height).middle({area.width, height}), words,
        {.font = font, .color = style::accent});
  }

  void draw_entry(const Painter& painter, Rect cell, const TouchButton& button) const {
    const Rect well{cell.x + 2, cell.y + 1, 40, cell.height - 3};
    const Rect words{well.right() + 6, cell.y, cell.right() - well.right() - 6, cell.height};
    const Binding& binding =
        *std::ranges::find(screen_.bindings(), button.action, &Binding::action);
    const std::string label = painter.tr(binding.label);
    draw_well(painter.canvas, well);
    painter.canvas.draw_centred(touch_icon(button.icon), well.centre());
    painter.text(words, label, {font_to_fit(label, words.width), style::text, Align::left});
  }

  const Screen& screen_;
};

}  // namespace

std::unique_ptr<Screen> make_touch_controls_dialog(Context& context, const Screen& screen) {
  return std::make_unique<TouchControlsDialog>(context, screen);
}

}  // namespace quartet
