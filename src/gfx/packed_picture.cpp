#include "gfx/packed_picture.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

namespace quartet {

PackedPicture::PackedPicture(const Canvas& picture) {
  const auto index_of = [&](Color color) {
    const auto index = std::ranges::find(colors_, color) - colors_.begin();
    if (index == std::ssize(colors_)) colors_.push_back(color);
    if (index > std::numeric_limits<std::uint8_t>::max())
      throw std::logic_error("a packed picture has too many colours");
    return static_cast<std::uint8_t>(index);
  };
  for (std::int16_t y = 0; y < picture.size().height; ++y) {
    for (std::int16_t x = 0; x < picture.size().width; ++x) {
      if (picture.at({x, y}).is_clear()) continue;
      if (x == 0 || picture.at({x - 1, y}).is_clear()) stretches_.push_back({x, y});
      ++stretches_.back().length;
      pixels_.push_back(index_of(picture.at({x, y})));
    }
  }
  stretches_.shrink_to_fit();
  pixels_.shrink_to_fit();
}

void PackedPicture::draw(Canvas& canvas, Point corner) const {
  const Rect clip = canvas.clip();
  const Color* const colors = colors_.data();
  const std::uint8_t* next = pixels_.data();
  for (const auto [x, y, length] : stretches_) {
    const std::uint8_t* const indices = std::exchange(next, next + length);
    const Rect area = Rect{corner.x + x, corner.y + y, length, 1}.overlap(clip);
    if (area.empty()) continue;
    const std::uint8_t* const from = indices + (area.x - corner.x - x);
    Color* const to = canvas.row(area, area.y).data();
#pragma GCC unroll 8
    for (int pixel = 0; pixel < area.width; ++pixel) to[pixel] = colors[from[pixel]];
  }
}

}  // namespace quartet
