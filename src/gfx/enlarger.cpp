#include "gfx/enlarger.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "gfx/vectorised.h"

namespace quartet {
namespace {

constexpr int strip_length = Surface::line_length;  // Pixels of a row that are compared together.
constexpr int band_height = 24;                     // Rows whose changes are reported together.
constexpr Color never_drawn{1};                     // Neither opaque nor clear.

// Makes `before` the same as `now`. Returns true if they differed.
inline bool catch_up(Color* __restrict before, const Color* __restrict now, int length) {
  std::uint32_t difference = 0;
  QUARTET_KEEP_LOOP
  for (int x = 0; x < length; ++x) difference |= before[x].argb ^ now[x].argb;
  if (difference == 0) return false;
  std::memcpy(static_cast<void*>(before), now, length * sizeof(Color));
  return true;
}

// Calls `catch_up` for each strip of a row, and `visit(int x)` for those that differed.
template <class Visit>
QUARTET_VECTORISED void catch_up_row(Color* before, const Color* now, int width, Visit visit) {
  if (std::memcmp(before, now, width * sizeof(Color)) == 0) return;
  // Whole strips are taken apart from the last, as a constant length compiles to no loop.
  int x = 0;
  for (; x + strip_length <= width; x += strip_length) {
    if (catch_up(before + x, now + x, strip_length)) visit(x);
  }
  if (catch_up(before + x, now + x, width - x)) visit(x);
}

// Draws a strip `factor` times as large at `start`, as far as it is in a window of size `seen`.
template <int factor>
inline void repeat_strip(const Color* strip, Surface window, Point start, Size seen) {
  std::array<Color, factor * strip_length> wide;
  QUARTET_KEEP_LOOP
  for (int x = 0; x < strip_length; ++x) {
    for (int part = 0; part < factor; ++part) wide[factor * x + part].argb = strip[x].argb;
  }
  const int room = seen.width - start.x;
  for (int y = start.y; y < std::min(start.y + factor, seen.height); ++y) {
    if (room >= std::ssize(wide)) {
      window.write({start.x, y}, wide);
    } else {
      window.write({start.x, y}, std::span(wide).first(room));
    }
  }
}

}  // namespace

Enlarger::Enlarger(Viewport viewport)
    : viewport_(viewport),
      resampler_(viewport),
      // The spare strip lets a short strip at the very end be read as a whole one.
      shown_(viewport.canvas.area() + strip_length, never_drawn) {}

// Brings the band of `shown_` up to date, and calls `visit_strip(Point, const Color*)` for each
// strip that has changed. Returns the runs of the band's columns that hold such strips.
template <class Visit>
std::vector<Rect> Enlarger::take_changes(const Canvas& canvas, Rect band, Visit visit_strip) {
  std::vector<int> has_changed(band.width / strip_length + 1);
  for (int y = band.y; y < band.bottom(); ++y) {
    Color* const row = &shown_[y * band.width];
    catch_up_row(row, &canvas.pixels()[y * band.width], band.width,
                 [=, marks = has_changed.data()](int x) {
                   marks[x / strip_length] = 1;
                   visit_strip(Point{x, y}, row + x);
                 });
  }
  std::vector<Rect> runs;
  for (int x = 0; x < band.width; x += strip_length) {
    if (has_changed[x / strip_length] == 0) continue;
    if (runs.empty() || runs.back().right() != x) runs.push_back({x, band.y, 0, band.height});
    runs.back().width += std::min(strip_length, band.width - x);
  }
  return runs;
}

// At a whole scale each strip is redrawn by itself, as writing to the window is the slowest part.
template <int factor>
std::vector<Rect> Enlarger::repeat_changes(const Canvas& canvas, Rect band, Surface window) {
  const Size seen = viewport_.window;
  std::vector<Rect> areas = take_changes(canvas, band, [=](Point at, const Color* strip) {
    repeat_strip<factor>(strip, window, at * factor, seen);
  });
  for (Rect& area : areas)
    area = Rect::at(area.corner() * factor, area.size() * factor).overlap(Rect::at({}, seen));
  return areas;
}

std::vector<Rect> Enlarger::resample_changes(const Canvas& canvas, Rect band, Surface window) {
  std::vector<Rect> areas;
  for (const Rect run : take_changes(canvas, band, [](Point, const Color*) {})) {
    const Rect area = resampler_.area_showing(run);
    if (area.empty()) continue;
    resampler_.draw(canvas, area, window);
    areas.push_back(area);
  }
  return areas;
}

std::vector<Rect> Enlarger::update(const Canvas& canvas, std::span<Color> window, int pitch) {
  const Surface surface(window, pitch);
  const int factor = viewport_.is_whole_multiple() ? viewport_.whole_factor() : 0;
  const auto redraw_changes = [&](Rect band) {
    switch (factor) {
      case 1: return repeat_changes<1>(canvas, band, surface);
      case 2: return repeat_changes<2>(canvas, band, surface);
      case 3: return repeat_changes<3>(canvas, band, surface);
      default: return resample_changes(canvas, band, surface);
    }
  };
  std::vector<Rect> redrawn;
  for (int top = 0; top < canvas.size().height; top += band_height) {
    const Rect band = canvas.bounds().strip(top, band_height).overlap(canvas.bounds());
    for (const Rect area : redraw_changes(band)) redrawn.push_back(area);
  }
  Surface::finish_writing();
  return redrawn;
}

}  // namespace quartet
