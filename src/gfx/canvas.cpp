#include "gfx/canvas.h"

#include <algorithm>

namespace quartet {

void Canvas::fill(Rect area, Color color) {
  area = area.overlap(clip_);
  if (area.empty()) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    // Assigns the member, because g++ does not vectorise a copy of the whole struct.
    for (Color& pixel : row(area, y)) pixel.argb = color.argb;
  }
}

void Canvas::tint(Rect area, Color color, int percent) {
  area = area.overlap(clip_);
  if (area.empty()) return;
  // Red and blue are mixed in one multiplication: there is a byte of room between them.
  constexpr std::uint32_t red_blue = 0xFF00FF;
  constexpr std::uint32_t green = 0x00FF00;
  const auto weight = static_cast<std::uint32_t>(std::clamp(percent, 0, 100) * 256 / 100);
  const auto mix = [&](Color pixel, std::uint32_t channels) {
    const auto sum = (pixel.argb & channels) * (256 - weight) + (color.argb & channels) * weight;
    return sum >> 8U & channels;
  };
  for (int y = area.y; y < area.bottom(); ++y) {
    for (Color& pixel : row(area, y)) {
      pixel.argb = 0xFF000000U | mix(pixel, red_blue) | mix(pixel, green);
    }
  }
}

template <class Combine>
void Canvas::combine(const Canvas& source, Point corner, Combine combine_pixels) {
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
