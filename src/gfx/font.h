#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gfx/canvas.h"

namespace quartet {

/// A monospaced Terminus font, in the format that tools/bake_font.py writes.
class Font {
 public:
  static const Font& small();    ///< 6×12
  static const Font& normal();   ///< 8×16, bold
  static const Font& heading();  ///< 12×24, bold

  Size glyph_size() const { return glyph_size_; }
  bool has_glyph(char32_t character) const {
    return character < numbers_.size() && numbers_[character] != 0;
  }

  /// A Latin letter that the font lacks loses its marks. Any other shows as a replacement mark.
  void draw(Canvas& canvas, std::u32string_view text, Point corner, Color color) const;

 private:
  explicit Font(std::string_view baked);

  Size glyph_size_;
  std::vector<std::vector<Point>> glyphs_;  // The pixels that each one sets.
  std::vector<std::uint16_t> numbers_;  // For each character, its glyph counted from 1, or else 0.
};

}  // namespace quartet
