#include "ui/painter.h"

#include <algorithm>

#include "text/unicode.h"

namespace quartet {
namespace {

Rect aligned(Rect place, Size size, Align align) {
  Rect area = place.middle(size);
  if (align == Align::left) area.x = place.x;
  if (align == Align::right) area.x = place.right() - size.width;
  return area;
}

}  // namespace

int text_width(std::string_view line, const Font& font) {
  return static_cast<int>(decode_utf8(line).size()) * font.glyph_size().width;
}

const Font& font_to_fit(std::string_view line, int width,
                        std::reference_wrapper<const Font> wanted) {
  if (text_width(line, wanted) <= width) return wanted;
  return &wanted.get() == &Font::heading() ? Font::normal() : Font::small();
}

void Painter::text(Rect place, std::string_view line, const TextStyle& style) const {
  const Font& font = style.font;
  const Size glyph = font.glyph_size();
  std::u32string characters = decode_utf8(line);
  const auto room = static_cast<std::size_t>(std::max(1, place.width / glyph.width));
  const bool too_long = characters.size() > room;
  if (too_long) characters = characters.substr(0, room - 1) + U'…';

  const Size size{static_cast<int>(characters.size()) * glyph.width, glyph.height};
  const Rect area = aligned(place, size, style.align);
  if (!style.shadow.is_clear()) {
    font.draw(canvas, characters, area.corner() + Point{1, 1}, style.shadow);
  }
  font.draw(canvas, characters, area.corner(), style.color);

  if (record == nullptr) return;
  const auto has_glyph = [&](char32_t character) { return font.has_glyph(character); };
  record->push_back({std::string(line), area, !too_long && glyph.height <= place.height,
                     std::ranges::all_of(characters, has_glyph)});
}

void Painter::paragraph(Rect place, std::string_view words, const TextStyle& style) const {
  const Size glyph = style.font.get().glyph_size();
  const auto room = static_cast<std::size_t>(place.width / glyph.width);
  std::u32string rest = decode_utf8(words);
  for (int top = 0; !rest.empty(); top += glyph.height) {
    const bool is_last = top + 2 * glyph.height > place.height || rest.size() <= room;
    const std::size_t end =
        is_last ? rest.size() : std::min(rest.rfind(U' ', room), rest.find(U' ', room));
    text(place.strip(top, glyph.height), encode_utf8(rest.substr(0, end)), style);
    rest = end < rest.size() ? rest.substr(end + 1) : U"";
  }
}

}  // namespace quartet
