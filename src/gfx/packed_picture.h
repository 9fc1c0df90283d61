#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gfx/canvas.h"

namespace quartet {

/// A large picture that never changes, such as a backdrop. One byte stands for two neighbouring
/// pixels, so it takes an eighth of a canvas's memory. Transparent pixels cost no memory and no
/// drawing time.
class PackedPicture {
 public:
  PackedPicture() = default;
  explicit PackedPicture(const Canvas& picture);

  bool empty() const { return pixel_runs_.empty(); }
  void draw(Canvas& canvas, Point corner) const;

 private:
  class Packer;
  using PixelPair = std::array<Color, 2>;

  // A horizontal run of opaque pixels.
  struct PixelRun {
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t length = 0;
    std::int16_t page = 0;  // The page of `pairs_` that the run's bytes index.
  };

  std::vector<PixelPair> pairs_;  // In pages of 256. Few pictures need a second.
  std::vector<PixelRun> pixel_runs_;
  std::vector<std::uint8_t> bytes_;  // The bytes of all the runs, in order.
};

}  // namespace quartet
