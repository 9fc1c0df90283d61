#include "gfx/packed_picture.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <unordered_map>

#include "core/hash.h"
#include "gfx/vectorised.h"

namespace quartet {
namespace {

// The picture without the transparent rows at its top and bottom.
Rect painted_rows(const Canvas& picture) {
  const int width = picture.size().width;
  const auto is_clear = [&](int y) {
    return std::ranges::all_of(picture.pixels().subspan(y * width, width), &Color::is_clear);
  };
  int top = 0;
  int bottom = picture.size().height;
  while (top < bottom && is_clear(top)) ++top;
  while (top < bottom && is_clear(bottom - 1)) --bottom;
  return {0, top, width, bottom - top};
}

// `__restrict` promises that the two do not overlap, which spares a check for every strip.
inline void overlay(const Color* __restrict over, Color* __restrict under, int count) {
  QUARTET_KEEP_LOOP
  for (int x = 0; x < count; ++x)
    under[x].argb = over[x].argb | (under[x].argb & (over[x].is_clear() ? ~0U : 0U));
}

}  // namespace

PackedPicture::PackedPicture(const Canvas& picture)
    : painted_(painted_rows(picture)),
      strips_per_row_((painted_.width + strip_width - 1) / strip_width),
      strips_(1) {
  const auto hash = [](const Strip& strip) {
    return static_cast<std::size_t>(fingerprint_of(std::as_bytes(std::span(strip.pixels))));
  };
  std::unordered_map<Strip, Cell, decltype(hash)> known{{Strip{}, clear_cell}};
  cells_.reserve(strips_per_row_ * painted_.height);
  for (int y = painted_.y; y < painted_.bottom(); ++y) {
    for (int x = 0; x < painted_.width; x += strip_width) {
      Strip strip{};
      std::copy_n(&picture.pixels()[y * painted_.width + x],
                  std::min(strip_width, painted_.width - x), strip.pixels.begin());
      const auto [found, is_new] = known.try_emplace(strip, static_cast<Cell>(strips_.size()));
      if (is_new) {
        strips_.push_back(strip);
        if (std::ranges::none_of(strip.pixels, &Color::is_clear)) found->second |= opaque_bit;
      }
      cells_.push_back(found->second);
    }
  }
  strips_.shrink_to_fit();
}

QUARTET_VECTORISED void PackedPicture::draw(Canvas& canvas, Point corner) const {
  const Rect area = painted_.moved(corner).overlap(canvas.clip());
  if (area.empty()) return;
  const Point start = area.corner() - corner - painted_.corner();
  // The clip may cut the first strip of each row, and the last.
  const int cut = start.x % strip_width;
  const int head = (strip_width - cut) % strip_width;
  const auto pixels_of = [strips = strips_.data()](Cell cell) {
    return strips[cell & ~opaque_bit].pixels.data();
  };
  for (int y = 0; y < area.height; ++y) {
    const Cell* cell = &cells_[(start.y + y) * strips_per_row_ + start.x / strip_width];
    Color* const row = canvas.row(area, area.y + y).data();
    if (head > 0) {
      if (*cell != clear_cell) overlay(pixels_of(*cell) + cut, row, std::min(head, area.width));
      ++cell;
    }
    int x = head;
    for (; x + strip_width <= area.width; x += strip_width, ++cell) {
      if (*cell == clear_cell) continue;
      if ((*cell & opaque_bit) != 0) {
        std::memcpy(static_cast<void*>(row + x), pixels_of(*cell), sizeof(Strip));
      } else {
        overlay(pixels_of(*cell), row + x, strip_width);
      }
    }
    if (x < area.width && *cell != clear_cell) overlay(pixels_of(*cell), row + x, area.width - x);
  }
}

}  // namespace quartet
