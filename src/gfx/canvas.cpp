#include "gfx/canvas.h"

#include <algorithm>

#include "gfx/vectorised.h"

namespace quartet {

QUARTET_VECTORISED void Canvas::fill(Rect area, Color color) {
  area = area.overlap(clip_);
  if (area.empty()) return;
  // Long rows are copied from the first, which is fast even in a page, with no vector instructions.
  constexpr int least_copied_width = 64;
  const auto first = row(area, area.y);
  for (int y = area.y; y < area.bottom(); ++y) {
    if (y > area.y && area.width >= least_copied_width) {
      std::copy_n(first.begin(), area.width, row(area, y).begin());
    } else {
      // Assigns the member, because g++ does not vectorise a copy of the whole struct.
      for (Color& pixel : row(area, y)) pixel.argb = color.argb;
    }
  }
}

QUARTET_VECTORISED void Canvas::tint(Rect area, Color color, int percent) {
  area = area.overlap(clip_);
  if (area.empty()) return;
  const auto share = static_cast<std::uint32_t>(std::clamp(percent, 0, 100)) * whole_share / 100;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (Color& pixel : row(area, y)) pixel.argb = blended(pixel, color, share).argb;
  }
}

void Canvas::plot_all(std::span<const Point> points, Point origin, Color color) {
  // Copies, because the compiler must assume that writing a pixel changes the members.
  const Rect clip = clip_;
  const int width = size_.width;
  for (const Point point : points) {
    const Point at = origin + point;
    if (clip.contains(at)) pixels_[at.y * width + at.x] = color;
  }
}

template <class Combine>
QUARTET_VECTORISED void Canvas::combine(const Canvas& source, Point corner,
                                        Combine combine_pixels) {
  const Rect area = Rect::at(corner, source.size_).overlap(clip_);
  if (area.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    const auto under = row(area, y);
    const auto over =
        source.pixels().subspan((y - corner.y) * source.size_.width + area.x - corner.x);
    for (int x = 0; x < area.width; ++x)
      under[x].argb = combine_pixels(over[x].argb, under[x].argb);
  }
}

void Canvas::draw(const Canvas& source, Point corner) {
  combine(source, corner,
          [](std::uint32_t over, std::uint32_t under) { return over == 0 ? under : over; });
}

// A clear pixel is all zeros, so making it opaque makes it black.
void Canvas::draw_on_black(const Canvas& source, Point corner) {
  combine(source, corner,
          [](std::uint32_t over, std::uint32_t /*under*/) { return over | ink::black.argb; });
}

void Canvas::draw_centred(const Canvas& source, Point centre) {
  draw(source, centre - source.bounds().centre());
}

void Canvas::draw_silhouette(const Canvas& source, Point corner, Color color) {
  combine(source, corner,
          [=](std::uint32_t over, std::uint32_t under) { return over == 0 ? under : color.argb; });
}

}  // namespace quartet
