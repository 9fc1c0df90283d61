#include "gfx/font.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "core/assets.h"
#include "text/unicode.h"

namespace quartet {
namespace {

std::uint16_t big_endian_at(std::string_view bytes, std::size_t index) {
  return static_cast<std::uint16_t>(static_cast<unsigned char>(bytes[2 * index]) * 256 +
                                    static_cast<unsigned char>(bytes[2 * index + 1]));
}

// A row is two bytes, and its leftmost pixel is the top bit.
std::vector<Point> pixels_of_glyph(std::string_view rows) {
  std::vector<Point> pixels;
  for (int y = 0; y < std::ssize(rows) / 2; ++y) {
    for (unsigned bits = big_endian_at(rows, y); bits != 0; bits &= bits - 1)
      pixels.push_back({15 - std::countr_zero(bits), y});
  }
  return pixels;
}

}  // namespace

const Font& Font::small() {
  static const Font font(asset("fonts/u12n").bytes);
  return font;
}

const Font& Font::normal() {
  static const Font font(asset("fonts/u16b").bytes);
  return font;
}

const Font& Font::heading() {
  static const Font font(asset("fonts/u24b").bytes);
  return font;
}

Font::Font(std::string_view baked) : glyph_size_{baked[0], baked[1]} {
  const std::size_t row_bytes = std::size_t{2} * glyph_size_.height;
  for (baked.remove_prefix(2); !baked.empty(); baked.remove_prefix(2 + row_bytes)) {
    const std::size_t character = big_endian_at(baked, 0);
    glyphs_.push_back(pixels_of_glyph(baked.substr(2, row_bytes)));
    numbers_.resize(std::max(numbers_.size(), character + 1));
    numbers_[character] = static_cast<std::uint16_t>(glyphs_.size());
  }
}

void Font::draw(Canvas& canvas, std::u32string_view text, Point corner, Color color) const {
  for (char32_t character : text) {
    if (!has_glyph(character)) character = without_marks(character);
    if (!has_glyph(character)) character = replacement_character;
    canvas.plot_all(glyphs_[numbers_[character] - 1], corner, color);
    corner.x += glyph_size_.width;
  }
}

}  // namespace quartet
