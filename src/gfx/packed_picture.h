#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gfx/canvas.h"

namespace quartet {

/// A large picture that never changes, such as a backdrop. Its rows are cut into short strips, and
/// strips that look alike are stored once. So it mostly stays in the processor's cache, and draws
/// faster than a canvas: a strip takes a few vector instructions, and a transparent one none.
class PackedPicture {
 public:
  PackedPicture() = default;
  explicit PackedPicture(const Canvas& picture);

  void draw(Canvas& canvas, Point corner) const;

 private:
  static constexpr int strip_width = 16;  // px
  struct alignas(strip_width * sizeof(Color)) Strip {
    std::array<Color, strip_width> pixels;
    bool operator==(const Strip&) const = default;
  };
  // What one place holds: an index into `strips_`, and this bit if that strip has no clear pixel.
  using Cell = std::uint32_t;
  static constexpr Cell opaque_bit = 1U << 31U;
  static constexpr Cell clear_cell = 0;

  Rect painted_;  // All that is outside it is transparent.
  int strips_per_row_ = 0;
  std::vector<Strip> strips_;
  std::vector<Cell> cells_;  // Of `painted_`, row by row.
};

}  // namespace quartet
