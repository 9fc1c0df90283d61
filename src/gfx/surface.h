#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "core/geometry.h"
#include "gfx/palette.h"

namespace quartet {

/// A window's pixels, which the program writes and never reads. On x86 whole cache lines are
/// written past the cache. That is faster, as an ordinary store first fetches what it overwrites.
class Surface {
 public:
  static constexpr int line_length = 64 / sizeof(Color);  ///< Pixels in a cache line.

  /// `pitch` is the number of pixels from the start of one row to the start of the next.
  Surface(std::span<Color> pixels, int pitch) : pixels_(pixels), pitch_(pitch) {}

  /// Copies `row` to `start` and the pixels to its right.
  void write(Point start, std::span<const Color> row) const {
    Color* const to = &pixels_[start.y * pitch_ + start.x];
    const auto length = static_cast<int>(row.size());
    // The usual case comes first, so that it compiles to a few stores where `length` is constant.
    if (to_next_line(to) == 0 && length % line_length == 0) {
      write_lines(row.data(), length, to);
      return;
    }
    const int head = std::min(length, to_next_line(to));
    const int body = (length - head) / line_length * line_length;
    std::copy_n(row.begin(), head, to);
    write_lines(row.data() + head, body, to + head);
    std::copy(row.begin() + head + body, row.end(), to + head + body);
  }

  /// Makes all that was written visible to other processes.
  static void finish_writing() {
#ifdef __SSE2__
    _mm_sfence();
#endif
  }

 private:
  // How many pixels lie between `pixel` and the start of a cache line.
  static int to_next_line(const Color* pixel) {
    const auto place = reinterpret_cast<std::uintptr_t>(pixel) / sizeof(Color);
    return static_cast<int>((line_length - place % line_length) % line_length);
  }

  static void write_lines(const Color* from, int length, Color* to) {
#ifdef __SSE2__
    constexpr int step = sizeof(__m128i) / sizeof(Color);
    for (int x = 0; x < length; x += step)
      _mm_stream_si128(reinterpret_cast<__m128i*>(to + x),
                       _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + x)));
#else
    std::copy_n(from, length, to);
#endif
  }

  std::span<Color> pixels_;
  int pitch_;
};

}  // namespace quartet
