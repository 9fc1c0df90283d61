#include "shell/controls_dialog.h"

#include <utility>

#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

constexpr int line_height = 19;
constexpr int label_width = 200;
constexpr int keys_width = 110;
constexpr int buttons_width = 90;

Bindings with_shortcuts(Bindings bindings) {
  bindings.push_back({{}, Phrase("Fullscreen"), {Key::f11}, {}});
  bindings.push_back({{}, Phrase("Mute"), {Key::m}, {}});
  return bindings;
}

template <class Code>
void draw_caps(const Painter& painter, Rect place, const std::vector<Code>& codes, Device device) {
  for (const Code code : codes) {
    draw_key_cap(painter, place, name_of(code), device);
    place.x += key_cap_width(name_of(code)) + 4;
  }
}

class ControlsDialog : public Dialog {
 public:
  ControlsDialog(Context& context, Bindings rows)
      : Dialog(context,
               {.title = Phrase("Controls"),
                .width = label_width + keys_width + buttons_width + 32,
                .content_height = (static_cast<int>(rows.size()) + 1) * line_height + 8},
               {{Phrase("Done"), [this] { return Go::close(*this); }}}),
        rows_(std::move(rows)) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    Rect label{area.x + 6, area.y, label_width, line_height};
    const auto keys = [&] { return Rect{label.right(), label.y, keys_width, line_height}; };
    const auto buttons = [&] { return Rect{keys().right(), label.y, buttons_width, line_height}; };

    const TextStyle heading{Font::small(), theme::quiet_text, Align::left};
    painter.text(keys(), painter.tr(Phrase("Keyboard")), heading);
    painter.text(buttons(), painter.tr(Phrase("Gamepad")), heading);
    for (bool striped = true; const Binding& row : rows_) {
      label.y += line_height;
      if (striped) painter.canvas.fill({area.x, label.y, area.width, line_height}, ink::night[2]);
      striped = !striped;
      painter.text(label, painter.tr(row.label), {.align = Align::left});
      draw_caps(painter, keys(), row.keys, Device::keyboard);
      draw_caps(painter, buttons(), row.buttons, Device::gamepad);
    }
  }

  Bindings rows_;
};

}  // namespace

std::unique_ptr<Screen> make_controls_dialog(Context& context, const Bindings& bindings) {
  return std::make_unique<ControlsDialog>(context, with_shortcuts(bindings));
}

}  // namespace quartet
