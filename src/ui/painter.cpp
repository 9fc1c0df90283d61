#include "ui/painter.h"

#include <algorithm>

#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr int longest_measured = 1024;  // px

Rect aligned(Rect place, Size size, Align align) {
  Rect area = place.middle(size);
  if (align == Align::left) area.x = place.x;
  if (align == Align::right) area.x = place.right() - size.width;
  return area;
}

// A file may hold a title of a megabyte, so no more is looked at than could be shown. The result
// has over `count` characters if the text has.
std::u32string decode_at_least(std::string_view text, int count) {
  constexpr std::size_t most_bytes_per_character = 4;
  return decode_utf8(text.substr(0, most_bytes_per_character * (std::max(count, 1) + 1)));
}

// How many characters a paragraph can show in that size, with the spaces at which its lines break.
int characters_in(Size place, Size glyph) {
  return (place.width / glyph.width + 1) * (place.height / glyph.height + 1);
}

// Takes as many whole words as fit in `room` characters off the front of `rest`. A single longer
// word is taken whole.
std::u32string_view take_line(std::u32string_view& rest, std::size_t room) {
  const std::size_t end =
      rest.size() <= room ? rest.size() : std::min(rest.rfind(U' ', room), rest.find(U' ', room));
  const std::u32string_view line = rest.substr(0, end);
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return line;
}

int count_lines(std::u32string_view words, std::size_t room) {
  int lines = 0;
  for (; !words.empty(); ++lines) take_line(words, room);
  return lines;
}

// The smallest line width, in characters, that needs no more lines than `room` does.
std::size_t balanced_width(std::u32string_view words, std::size_t room) {
  const int lines = count_lines(words, room);
  while (lines > 1 && room > 1 && count_lines(words, room - 1) == lines) --room;
  return room;
}

}  // namespace

int text_width(std::string_view line, const Font& font) {
  const int width = font.glyph_size().width;
  return static_cast<int>(decode_at_least(line, longest_measured / width).size()) * width;
}

int paragraph_height(std::string_view words, const Font& font, int width) {
  const Size glyph = font.glyph_size();
  const std::u32string characters =
      decode_at_least(words, characters_in({width, longest_measured}, glyph));
  return glyph.height * count_lines(characters, static_cast<std::size_t>(width / glyph.width));
}

std::string elided(std::string_view line, const Font& font, int width) {
  const int room = std::max(1, width / font.glyph_size().width);
  const std::u32string characters = decode_at_least(line, room);
  return encode_utf8(std::ssize(characters) <= room ? characters
                                                    : characters.substr(0, room - 1) + U'…');
}

const Font& font_to_fit(std::string_view line, int width,
                        std::reference_wrapper<const Font> wanted) {
  if (text_width(line, wanted) <= width) return wanted;
  const bool fits_normal = text_width(line, Font::normal()) <= width;
  return &wanted.get() == &Font::heading() && fits_normal ? Font::normal() : Font::small();
}

void Painter::text(Rect place, std::string_view line, const TextStyle& style) const {
  const Font& font = style.font;
  const Size glyph = font.glyph_size();
  std::u32string characters = decode_at_least(line, place.width / glyph.width);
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
                     std::ranges::all_of(characters, has_glyph), role});
}

void Painter::paragraph(Rect place, std::string_view words, const TextStyle& style) const {
  const Size glyph = style.font.get().glyph_size();
  const std::u32string characters = decode_at_least(words, characters_in(place.size(), glyph));
  std::u32string_view rest = characters;
  auto room = static_cast<std::size_t>(place.width / glyph.width);
  if (style.align == Align::centre && count_lines(rest, room) * glyph.height <= place.height)
    room = balanced_width(rest, room);
  for (int top = 0; !rest.empty(); top += glyph.height) {
    const bool is_last = top + 2 * glyph.height > place.height;
    text(place.strip(top, glyph.height), encode_utf8(take_line(rest, is_last ? rest.size() : room)),
         style);
    if (record != nullptr) record->back().is_wrapped = top > 0;
  }
}

void Painter::fitted(Rect place, std::string_view words, TextStyle style) const {
  const auto height = [&] { return paragraph_height(words, style.font, place.width); };
  const auto is_too_long = [&](std::string_view word) {
    return text_width(word, style.font) > place.width;
  };
  if (height() > place.height || std::ranges::any_of(split_words(words), is_too_long))
    style.font = Font::small();
  paragraph(place.middle({place.width, std::min(place.height, height())}), words, style);
}

}  // namespace quartet
