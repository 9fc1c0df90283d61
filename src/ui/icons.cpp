#include "ui/icons.h"

#include "gfx/shapes.h"
#include "gfx/sprites.h"
#include "ui/style.h"

namespace quartet {

void draw_icon(Canvas& canvas, Rect place, std::string_view name, Color color) {
  static const SpriteSheet icons = SpriteSheet::bundled("shell/icons.txt");
  const Sprite& icon = icons[name][0];
  const Point corner = place.middle(icon.size()).corner();
  canvas.draw_silhouette(icon, corner + Point{1, 1}, ink::black);
  canvas.draw_silhouette(icon, corner, color);
}

const Animation& shell_sprite(std::string_view name) {
  static const SpriteSheet sheet = SpriteSheet::bundled("shell/sprites.txt");
  return sheet[name];
}

void draw_prize(Canvas& canvas, const Sprite& prize, Point centre, bool is_won) {
  const Point corner = Rect::around(centre, prize.size()).corner();
  if (is_won) {
    canvas.draw(prize, corner);
  } else {
    canvas.draw_silhouette(prize, corner, ink::night[3]);
  }
}

void draw_icon_button(const Painter& painter, Rect place, std::string_view name, Phrase meaning,
                      bool lit) {
  Canvas& canvas = painter.canvas;
  fill_rounded(canvas, place.inset(1), lit ? ink::copper[2] : ink::steel[0], 2);
  fill_rounded(canvas, place.inset(2), lit ? ink::copper[0] : ink::night[2], 1);
  draw_icon(canvas, place, name, lit ? style::accent : style::text);
  painter.describe(place, painter.tr(meaning));
}

}  // namespace quartet
