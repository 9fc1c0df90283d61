#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gfx/canvas.h"
#include "gfx/surface.h"
#include "gfx/viewport.h"

namespace quartet {

/// Scales a canvas by any factor. The result stays sharp: a window pixel is blended only where it
/// straddles two canvas pixels. Down to a scale of a half, no canvas pixel is left out.
class Resampler {
 public:
  Resampler() = default;
  explicit Resampler(const Viewport& viewport);

  /// The window's pixels that depend on `part` of the canvas.
  Rect area_showing(Rect part) const;
  /// Draws `area` of the window, which must not be empty.
  void draw(const Canvas& canvas, Rect area, Surface window);

 private:
  // The canvas pixels that a window pixel samples, along one axis.
  struct Tap {
    int first = 0;
    std::uint32_t share_of_next = 0;  // Out of `whole_share`.
  };
  static std::vector<Tap> taps_for(int source_length, int length, int seen_length);
  static std::pair<int, int> taps_touching(std::span<const Tap> taps, int begin, int end);

  void scale_row(std::span<const Color> source, int first_column, std::span<Color> target);

  std::vector<Tap> columns_;
  std::vector<Tap> rows_;

  // A row is scaled in two steps. First `samples_` takes its pixels, and after them the blend of
  // each with the next. Then each column of the window picks one sample.
  std::vector<std::uint32_t> shares_;  // For each column of the canvas.
  std::vector<Color> samples_;
  std::vector<int> picks_;

  std::array<std::vector<Color>, 2> scaled_rows_;  // The latest even row, and the latest odd one.
  std::vector<Color> blended_row_;
};

}  // namespace quartet
