#pragma once

#include <cstdint>
#include <vector>

#include "gfx/canvas.h"

namespace quartet {

/// A large picture that never changes, such as a backdrop. It takes a quarter of a canvas's memory,
/// and its clear parts take none, nor any time to draw.
class PackedPicture {
 public:
  PackedPicture() = default;
  /// Throws if it has more than 256 colours, which is a bug.
  explicit PackedPicture(const Canvas& picture);

  bool empty() const { return stretches_.empty(); }
  void draw(Canvas& canvas, Point corner) const;

 private:
  // Some pixels of one row, none of them clear.
  struct Stretch {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t length = 0;
  };

  std::vector<Color> colors_;
  std::vector<Stretch> stretches_;
  std::vector<std::uint8_t> pixels_;  // Of all the stretches in turn, as indices into `colors_`.
};

}  // namespace quartet
