#pragma once

#include <cstdint>
#include <vector>

#include "gfx/canvas.h"

namespace quartet {

/// A large picture that never changes, such as a backdrop. It is stored as runs of palette indices,
/// in a quarter of a canvas's memory. Transparent pixels cost no memory and no drawing time.
class PackedPicture {
 public:
  PackedPicture() = default;
  /// Throws if `picture` has more than 256 colours, which is a bug.
  explicit PackedPicture(const Canvas& picture);

  bool empty() const { return pixel_runs_.empty(); }
  void draw(Canvas& canvas, Point corner) const;

 private:
  // A horizontal run of opaque pixels.
  struct PixelRun {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t length = 0;
  };

  std::vector<Color> colors_;
  std::vector<PixelRun> pixel_runs_;
  // The pixels of all the runs in order, as indices into `colors_`.
  std::vector<std::uint8_t> pixels_;
};

}  // namespace quartet
