#include "shell/controls_dialog.h"

#include <utility>

#include "ui/decor.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

constexpr int line_height = 19;
constexpr int label_width = 200;
constexpr int narrow_label_width = 126;
constexpr int keys_width = 110;
constexpr int buttons_width = 90;

Bindings with_shortcuts(Bindings bindings) {
  bindings.push_back({{}, Phrase("Fullscreen"), {Key::f11}, {}});
  bindings.push_back({{}, Phrase("Mute"), {Key::m}, {}});
  return bindings;
}

template <class Code>
void draw_caps(const Painter& painter, Rect place, const std::vector<Code>& codes, Device device) {
  std::string last;
  for (const Code code : codes) {
    // Both Shift keys, say, are one to the reader.
    if (std::exchange(last, name_of(code)) == name_of(code)) continue;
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
  // Narrow, there is room only for the device in use.
  Bindings rows_for(const Painter& painter) const {
    Bindings shown = rows_;
    if (painter.shown != narrow_stage) return shown;
    std::erase_if(shown, [&](const Binding& row) {
      return painter.device == Device::gamepad ? row.buttons.empty() : row.keys.empty();
    });
    return shown;
  }

  void draw_content(const Painter& painter, Rect area) const override {
    const bool narrow = painter.shown == narrow_stage;
    const Font& font = narrow ? Font::small() : Font::normal();
    Rect line = area.strip(0, line_height);
    for (bool striped = true; const Binding& row : rows_for(painter)) {
      line.y += line_height;
      if (std::exchange(striped, !striped)) painter.canvas.fill(line, ink::night[2]);
      painter.text({line.x + 4, line.y, narrow ? narrow_label_width : label_width, line_height},
                   painter.tr(row.label), {.font = font, .align = Align::left});
    }
    if (narrow) {
      draw_column(painter, area.moved({narrow_label_width + 6, 0}),
                  painter.device == Device::gamepad ? Device::gamepad : Device::keyboard);
    } else {
      draw_column(painter, area.moved({label_width + 6, 0}), Device::keyboard);
      draw_column(painter, area.moved({label_width + keys_width + 6, 0}), Device::gamepad);
    }
  }

  void draw_column(const Painter& painter, Rect area, Device device) const {
    Rect cell = area.strip(0, line_height);
    const bool keyboard = device == Device::keyboard;
    painter.text(cell, painter.tr(keyboard ? Phrase("Keyboard") : Phrase("Gamepad")),
                 {Font::small(), theme::quiet_text, Align::left});
    for (const Binding& row : rows_for(painter)) {
      cell.y += line_height;
      if (keyboard) {
        draw_caps(painter, cell, row.keys, device);
      } else {
        draw_caps(painter, cell, row.buttons, device);
      }
    }
  }

  Bindings rows_;
};

}  // namespace

std::unique_ptr<Screen> make_controls_dialog(Context& context, const Bindings& bindings) {
  return std::make_unique<ControlsDialog>(context, with_shortcuts(bindings));
}

}  // namespace quartet
