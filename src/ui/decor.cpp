#include "ui/decor.h"

#include "gfx/shapes.h"

namespace quartet {

void draw_panel(Canvas& canvas, Rect area) {
  canvas.tint(area.moved({3, 3}), ink::black, 50);
  fill_rounded(canvas, area, ink::black, 3);
  fill_rounded(canvas, area.inset(1), ink::night[3], 2);
  fill_rounded(canvas, {area.x + 1, area.y + 1, area.width - 3, area.height - 3}, ink::steel[0], 2);
  fill_rounded(canvas, area.inset(2), ink::night[2], 2);
  fill_rounded(canvas, area.inset(3), ink::night[1], 1);
}

void draw_well(Canvas& canvas, Rect area) {
  fill_rounded(canvas, area.moved({1, 1}), ink::night[3]);
  fill_rounded(canvas, area, ink::black);
}

void draw_selection(Canvas& canvas, Rect area) {
  constexpr int arm = 6;
  constexpr int thickness = 2;
  draw_outline(canvas, area, ink::copper[2]);
  for (const bool right : {false, true}) {
    for (const bool low : {false, true}) {
      for (const Size bar : {Size{arm, thickness}, Size{thickness, arm}}) {
        const Point corner{right ? area.right() - bar.width : area.x,
                           low ? area.bottom() - bar.height : area.y};
        canvas.fill(Rect::at(corner, bar), theme::accent);
      }
    }
  }
}

void draw_header(const Painter& painter, std::string_view title) {
  painter.canvas.tint(theme::header, ink::black, 75);
  painter.canvas.fill(theme::header.strip(theme::header.height - 1, 1), ink::night[3]);
  const Rect place = theme::header.overlap(painter.shown).inset(theme::margin / 2, 0);
  painter.text(place, title,
               {.font = font_to_fit(title, place.width, Font::heading()),
                .color = theme::accent,
                .shadow = ink::copper[1]});
}

void draw_footer(Canvas& canvas) {
  canvas.fill(theme::footer, ink::black);
  canvas.fill(theme::footer.strip(0, 1), ink::night[3]);
}

int key_cap_width(std::string_view name) { return text_width(name, Font::small()) + 7; }

void draw_key_cap(const Painter& painter, Rect place, std::string_view name, Device device) {
  const bool is_key = device == Device::keyboard;
  const int cut = is_key ? 1 : 3;
  const Rect cap{place.x, place.centre().y - 7, key_cap_width(name), 13};
  fill_rounded(painter.canvas, cap.moved({0, 2}), is_key ? ink::steel[0] : ink::blue[1], cut);
  fill_rounded(painter.canvas, cap, is_key ? ink::steel[3] : ink::blue[3], cut);
  painter.text(cap.moved({1, 0}), name, {.font = Font::small(), .color = ink::black, .shadow = {}});
}

}  // namespace quartet
