#include "gfx/packed_picture.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <stdexcept>
#include <utility>

namespace quartet {

PackedPicture::PackedPicture(const Canvas& picture) {
  // Searching the palette for every pixel would delay the first frame, so lookups are cached in a
  // small hash table.
  constexpr std::uint32_t remembered = 61;
  std::array<Color, remembered> known_colors{};
  std::array<std::uint8_t, remembered> known_indices{};
  const auto learn = [&](Color color, std::uint32_t slot) {
    const auto index = std::ranges::find(colors_, color) - colors_.begin();
    if (index == std::ssize(colors_)) colors_.push_back(color);
    if (index > std::numeric_limits<std::uint8_t>::max())
      throw std::logic_error("a packed picture has too many colours");
    known_colors[slot] = color;
    known_indices[slot] = static_cast<std::uint8_t>(index);
  };
  const std::span<const Color> source = picture.pixels();
  pixels_.resize(source.size() - std::ranges::count(source, Color{}));
  const Color* from = source.data();
  std::uint8_t* to = pixels_.data();
  for (std::int16_t y = 0; y < picture.size().height; ++y) {
    for (std::int16_t x = 0; x < picture.size().width; ++x, ++from) {
      if (from->is_clear()) continue;
      if (x == 0 || from[-1].is_clear()) pixel_runs_.push_back({x, y});
      ++pixel_runs_.back().length;
      const std::uint32_t slot = from->argb % remembered;
      if (known_colors[slot] != *from) learn(*from, slot);
      *to++ = known_indices[slot];
    }
  }
  pixel_runs_.shrink_to_fit();
}

void PackedPicture::draw(Canvas& canvas, Point corner) const {
  const Rect seen = canvas.clip().moved(Point{} - corner);
  if (seen.empty()) return;
  Color* const first_seen = canvas.row(canvas.clip(), canvas.clip().y).data();
  const int pitch = canvas.size().width;
  const Color* const colors = colors_.data();
  const std::uint8_t* next = pixels_.data();
  for (const auto [x, y, length] : pixel_runs_) {
    const std::uint8_t* from = std::exchange(next, next + length);
    const int left = std::max<int>(x, seen.x);
    int count = std::min(x + length, seen.right()) - left;
    if (count <= 0 || y < seen.y || y >= seen.bottom()) continue;
    from += left - x;
    Color* to = first_seen + (y - seen.y) * pitch + (left - seen.x);
    // Four pixels at a time, which the compiler merges into one store.
    for (; count >= 4; count -= 4, from += 4, to += 4) {
      const std::array four{colors[from[0]].argb, colors[from[1]].argb, colors[from[2]].argb,
                            colors[from[3]].argb};
      for (int pixel = 0; pixel < 4; ++pixel) to[pixel].argb = four[pixel];
    }
    for (; count > 0; --count) *to++ = colors[*from++];
  }
}

}  // namespace quartet
