#include "ui/decor.h"

#include <array>

#include "gfx/regions.h"
#include "gfx/shapes.h"

namespace quartet {

namespace {

void draw_bulbs(Canvas& canvas, Rect row, bool lit, Ticks time) {
  constexpr int pitch = 8;
  for (int bulb = 0; bulb <= (row.width - 2) / pitch; ++bulb) {
    const bool on = lit && (bulb + time / 8) % 3 == 0;
    canvas.fill({row.x + (row.width - 2) % pitch / 2 + bulb * pitch, row.y, 2, 2},
                on ? ink::yellow[2] : ink::yellow[0]);
  }
}

}  // namespace

void draw_casing(Canvas& canvas, Rect area, Theme theme, int shade) {
  // The layers differ only near the edges, so the face is filled just once.
  const Rect face{area.x + 1, area.y + 1, area.width - 2, area.height - 3};
  for (const Rect edge : parts_around(face, area.inset(-1))) {
    const Canvas::Clip clip(canvas, edge);
    fill_rounded(canvas, area.inset(-1), ink::black, 2);
    fill_rounded(canvas, area, theme[shade - 1]);
    fill_rounded(canvas, {area.x, area.y, area.width - 1, area.height - 2}, theme[shade + 1]);
  }
  canvas.fill(face, theme[shade]);
}

void draw_sign(Canvas& canvas, Rect area, Theme theme, bool lit, Ticks time) {
  draw_casing(canvas, area, theme, 2);
  const Rect glass = area.inset(5, 6);
  fill_gradient(canvas, glass, std::array{ink::black, theme[0], theme[1]});
  canvas.tint(glass, ink::black, 30);  // Keeps text readable on a bright theme.
  for (const int top : {-4, glass.height + 1}) draw_bulbs(canvas, glass.strip(top, 2), lit, time);
}

void draw_panel(const Painter& painter, Rect area) {
  Canvas& canvas = painter.canvas;
  // The layers differ only near the edges, so the middle is filled just once.
  const Rect middle = area.inset(std::min({4, area.width / 2, area.height / 2}));
  for (const Rect edge : parts_around(middle, area.inset(-3))) {
    const Canvas::Clip clip(canvas, edge);
    canvas.tint(area.moved({3, 3}), ink::black, 50);
    fill_rounded(canvas, area, ink::black, 3);
    fill_rounded(canvas, area.inset(1), painter.theme[1], 2);
    fill_rounded(canvas, {area.x + 1, area.y + 1, area.width - 3, area.height - 3},
                 painter.theme[2], 2);
    fill_rounded(canvas, area.inset(2), painter.theme[0], 2);
    fill_rounded(canvas, area.inset(3), ink::night[1], 1);
  }
  canvas.fill(middle, ink::night[1]);
}

void draw_titled_panel(const Painter& painter, Rect area, std::string_view title, Color color) {
  Canvas& canvas = painter.canvas;
  const Rect body = area.inset(3, 1);
  const Rect sign = area.strip(0, panel_title_height).inset(1);
  canvas.tint(body.moved({4, 4}), ink::black, 50);
  draw_casing(canvas, body, painter.theme, 1);
  const Rect glass =
      body.strip(panel_title_height + 2, body.height - panel_title_height - 7).inset(4, 0);
  fill_rounded(canvas, glass.inset(-1), ink::black, 2);
  fill_rounded(canvas, glass, ink::night[1], 2);
  draw_sign(canvas, sign, painter.theme, /*lit=*/true, 0);
  const Rect line = sign.inset(6, 0);
  painter.with_role(DrawnText::Role::title)
      .text(line, title, {.font = font_to_fit(title, line.width, Font::heading()), .color = color});
}

void draw_stripe(const Painter& painter, Rect row) {
  painter.canvas.tint(row, painter.theme[1], 24);
}

void draw_well(Canvas& canvas, Rect area) {
  fill_rounded(canvas, area.moved({1, 1}), ink::night[3]);
  fill_rounded(canvas, area, ink::black);
}

void draw_selection(const Painter& painter, Rect area) {
  draw_selection(painter.canvas, area);
  painter.mark(area, DrawnText::Role::selection);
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
        canvas.fill(Rect::at(corner, bar), style::accent);
      }
    }
  }
}

void draw_header(const Painter& painter, std::string_view title) {
  const Theme theme = painter.theme;
  const Rect rail = painter.stage.strip(Stage::header_height - 5, 6);
  fill_gradient(painter.canvas, painter.stage.header(), std::array{ink::black, theme[0], theme[1]});
  draw_casing(painter.canvas, rail.inset(-2, 0), theme, 2);
  draw_bulbs(painter.canvas, rail.strip(2, 2), /*lit=*/true, 0);
  const Rect place = painter.stage.strip(0, rail.y).inset(style::margin / 2, 0);
  painter.with_role(DrawnText::Role::title)
      .text(place, title,
            {.font = font_to_fit(title, place.width, Font::heading()), .color = style::accent});
}

void draw_footer(const Painter& painter) {
  painter.canvas.fill(painter.stage.footer(), ink::black);
  painter.canvas.fill(painter.stage.footer().strip(0, 1), painter.theme[1]);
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
