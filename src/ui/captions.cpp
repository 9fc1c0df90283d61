#include "ui/captions.h"

#include <utility>

namespace quartet {

void Captions::emit(Words words, Point centre, Color color, int life_ticks) {
  const bool is_small = std::holds_alternative<std::string>(words);
  captions_.push_back({std::move(words), centre, color, life_ticks, is_small});
}

void Captions::emit_small(Phrase phrase, Point centre, Color color, int life_ticks) {
  captions_.push_back({phrase, centre, color, life_ticks, true});
}

void Captions::tick() {
  for (Caption& caption : captions_) ++caption.age_ticks;
  std::erase_if(captions_,
                [](const Caption& caption) { return caption.age_ticks >= caption.life_ticks; });
}

void Captions::draw(const Painter& painter, Point origin, Rect window) const {
  // Captions may float across other text, so they are hidden from the tests' overlap check.
  const Painter unrecorded = painter.unrecorded();
  window = window.inset(4, 0);
  for (const Caption& caption : captions_) {
    const auto* const phrase = std::get_if<Phrase>(&caption.words);
    const std::string words =
        phrase != nullptr ? painter.tr(*phrase) : std::get<std::string>(caption.words);
    const Font& font = caption.is_small ? Font::small() : Font::normal();
    const int rise = std::min(caption.age_ticks / 2, 6 + caption.age_ticks / 6);
    Rect place = Rect::around(origin + caption.centre - Point{0, rise},
                              {text_width(words, font), font.glyph_size().height});
    place.x = std::max(window.x, std::min(place.x, window.right() - place.width));
    place.y = std::max(window.y, std::min(place.y, window.bottom() - place.height));
    const bool is_fading = caption.life_ticks - caption.age_ticks < 6;
    unrecorded.text(place, words,
                    {.font = font, .color = is_fading ? ink::steel[0] : caption.color});
  }
}

}  // namespace quartet
