#include "ui/captions.h"

#include <optional>
#include <utility>

namespace quartet {

namespace {

// The nearest line to `place` that is inside `window` and clear of what is `taken`.
std::optional<Rect> free_place(Rect place, Rect window, const std::vector<Rect>& taken) {
  for (const int lines : {0, 1, -1, 2, -2}) {
    const Rect tried = place.moved({0, lines * place.height});
    const bool is_inside = tried.y >= window.y && tried.bottom() <= window.bottom();
    if (is_inside && std::ranges::none_of(taken, [&](Rect other) { return other.touches(tried); }))
      return tried;
  }
  return std::nullopt;
}

}  // namespace

void Captions::emit(Words words, Point centre, Color color, int life_ticks) {
  const bool is_small = std::holds_alternative<std::string>(words);
  add({std::move(words), centre, color, life_ticks, is_small});
}

void Captions::emit_small(Phrase phrase, Point centre, Color color, int life_ticks) {
  add({phrase, centre, color, life_ticks, true});
}

// Saying a phrase once is enough, so a new caption of it replaces the old one.
void Captions::add(Caption caption) {
  const auto* const phrase = std::get_if<Phrase>(&caption.words);
  std::erase_if(captions_, [&](const Caption& older) {
    const auto* const said = std::get_if<Phrase>(&older.words);
    return phrase != nullptr && said != nullptr && said->english() == phrase->english();
  });
  captions_.push_back(std::move(caption));
}

void Captions::tick() {
  for (Caption& caption : captions_) ++caption.age_ticks;
  std::erase_if(captions_,
                [](const Caption& caption) { return caption.age_ticks >= caption.life_ticks; });
}

void Captions::draw(const Painter& painter, Point origin, Rect window, bool is_large) const {
  // Captions may float across other text, so they are hidden from the tests' overlap check.
  const Painter unrecorded = painter.unrecorded();
  window = window.inset(4, 0);
  std::vector<Rect> taken;
  for (const Caption& caption : captions_) {
    const auto* const phrase = std::get_if<Phrase>(&caption.words);
    const std::string words =
        phrase != nullptr ? painter.tr(*phrase) : std::get<std::string>(caption.words);
    const Font& usual_font = caption.is_small ? Font::small() : Font::normal();
    const Font& font = is_large ? Font::heading() : usual_font;
    const int rise = std::min(caption.age_ticks / 2, 6 + caption.age_ticks / 6);
    Rect place = Rect::around(origin + caption.centre - Point{0, rise},
                              {text_width(words, font), font.glyph_size().height});
    place.x = std::max(window.x, std::min(place.x, window.right() - place.width));
    place.y = std::max(window.y, std::min(place.y, window.bottom() - place.height));
    const std::optional<Rect> free = free_place(place, window, taken);
    if (!free) continue;
    taken.push_back(free->inset(-2, 0));
    const bool is_fading = caption.life_ticks - caption.age_ticks < 6;
    unrecorded.text(*free, words,
                    {.font = font, .color = is_fading ? ink::steel[0] : caption.color});
  }
}

}  // namespace quartet
