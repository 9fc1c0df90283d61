#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/canvas.h"
#include "gfx/viewport.h"

namespace quartet {

/// Upscales a canvas into a window's pixels on the CPU, redrawing only what changed since the last
/// frame. The result stays sharp: a window pixel is blended only where it straddles two canvas
/// pixels.
class Enlarger {
 public:
  Enlarger() = default;
  explicit Enlarger(Viewport viewport);

  const Viewport& viewport() const { return viewport_; }

  /// `window` has rows of `pitch` pixels, and must still hold what the last call drew. Returns the
  /// areas that were redrawn.
  std::vector<Rect> update(const Canvas& canvas, std::span<Color> window, int pitch);

 private:
  // The canvas pixel that a window pixel samples, along one axis.
  struct Tap {
    int first = 0;
    std::uint32_t share_of_next = 0;  // In 256ths.
  };
  static std::vector<Tap> taps_for(int source_length, int length);

  std::vector<Rect> find_changes(const Canvas& canvas, Rect band);
  void scale_row(std::span<const Color> source, std::span<Color> target, int first_column) const;
  Rect redraw(const Canvas& canvas, Rect changed, std::span<Color> window, int pitch);

  Viewport viewport_;
  std::vector<Tap> columns_;
  std::vector<Tap> rows_;
  // A hash of each piece of each canvas row as it was last drawn, to detect changes. A copy of the
  // pixels would take sixteen times the memory.
  std::vector<std::uint64_t> piece_hashes_;
  std::vector<Color> next_row_;
};

}  // namespace quartet
