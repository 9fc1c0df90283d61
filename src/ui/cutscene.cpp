#include "ui/cutscene.h"

#include <algorithm>

namespace quartet {

void Cutscene::draw_caption(const Painter& painter, Rect strip, Phrase words, Ticks start) const {
  if (age() < start) return;
  const std::string line = painter.tr(words);
  const Font& font = font_to_fit(line, painter.stage.width - 4, Font::heading());
  const int letter_width = font.glyph_size().width;
  const Rect place = strip.middle({text_width(line, font) + 2, strip.height});
  const auto written =
      static_cast<int>(std::min<Ticks>(place.width, (age() - start) / 2 * letter_width));
  const Canvas::Clip clip(painter.canvas, {place.x, place.y, written + 2, place.height});
  painter.text(place, line, {.font = font, .color = style::accent, .shadow = ink::copper[1]});
}

}  // namespace quartet
