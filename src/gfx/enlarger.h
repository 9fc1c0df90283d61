#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/canvas.h"
#include "gfx/viewport.h"

namespace quartet {

/// Scales a canvas into a window's pixels on the CPU, again and again, touching only what has
/// changed. Each pixel stays sharp: only one that straddles two of the canvas's is a blend.
class Enlarger {
 public:
  Enlarger() = default;
  explicit Enlarger(Viewport viewport);

  const Viewport& viewport() const { return viewport_; }

  /// `window` has rows of `pitch` pixels, as the last call left them. Returns the areas redrawn.
  std::vector<Rect> update(const Canvas& canvas, std::span<Color> window, int pitch);

 private:
  // Where a pixel of the window comes from, along one axis.
  struct Tap {
    int first = 0;
    std::uint32_t share_of_next = 0;  // In 256ths.
  };
  static std::vector<Tap> taps_for(int source_length, int length);

  Rect take_changes(const Canvas& canvas, Rect band);
  void scale_row(std::span<const Color> source, std::span<Color> target, int first_column) const;
  Rect redraw(const Canvas& canvas, Rect changed, std::span<Color> window, int pitch);

  Viewport viewport_;
  std::vector<Tap> columns_;
  std::vector<Tap> rows_;
  // Of each piece of each row, as the window has it. A copy would take sixteen times the memory.
  std::vector<std::uint64_t> fingerprints_;
  std::vector<Color> next_row_;
};

}  // namespace quartet
