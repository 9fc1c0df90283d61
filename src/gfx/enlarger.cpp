#include "gfx/enlarger.h"

#include <algorithm>
#include <utility>

#include "core/hash.h"

namespace quartet {
namespace {

constexpr int band_height = 24;  // Canvas rows that are compared and redrawn together.
constexpr int piece_width = 32;  // Pixels of a row that share one hash.

Color blend(Color first, Color second, std::uint32_t share_of_second) {
  const auto mix = [&](std::uint32_t channels) {
    return ((first.argb & channels) * (256 - share_of_second) +
            (second.argb & channels) * share_of_second) >>
               8U &
           channels;
  };
  return {0xFF000000U | mix(0xFF00FF) | mix(0x00FF00)};
}

int pieces_in(int width) { return (width + piece_width - 1) / piece_width; }

}  // namespace

std::vector<Enlarger::Tap> Enlarger::taps_for(int source_length, int length) {
  std::vector<Tap> taps;
  for (int pixel = 0; pixel < length; ++pixel) {
    // In these units a source pixel is `length` wide, and a window pixel is `source_length` wide.
    const int start = pixel * source_length;
    const int first = start / length;
    const int overhang = std::clamp(start + source_length - (first + 1) * length, 0, length);
    taps.push_back({first, static_cast<std::uint32_t>(256 * overhang / source_length)});
  }
  return taps;
}

Enlarger::Enlarger(Viewport viewport)
    : viewport_(viewport),
      columns_(taps_for(viewport.canvas.width, viewport.place.width)),
      rows_(taps_for(viewport.canvas.height, viewport.place.height)),
      piece_hashes_(pieces_in(viewport.canvas.width) * viewport.canvas.height),
      next_row_(viewport.place.width) {}

std::vector<Rect> Enlarger::update(const Canvas& canvas, std::span<Color> window, int pitch) {
  std::vector<Rect> redrawn;
  for (int top = 0; top < canvas.size().height; top += band_height) {
    const Rect band = canvas.bounds().strip(top, band_height).overlap(canvas.bounds());
    for (const Rect changed : find_changes(canvas, band))
      redrawn.push_back(redraw(canvas, changed, window, pitch));
  }
  return redrawn;
}

// Updates the band's hashes, and returns its runs of pieces that have changed in any row.
std::vector<Rect> Enlarger::find_changes(const Canvas& canvas, Rect band) {
  const int pieces = pieces_in(band.width);
  std::vector<char> has_changed(pieces);
  for (int y = band.y; y < band.bottom(); ++y) {
    for (int piece = 0; piece < pieces; ++piece) {
      const int x = piece * piece_width;
      const auto pixels =
          canvas.pixels().subspan(y * band.width + x, std::min(piece_width, band.width - x));
      const std::uint64_t now = fingerprint_of(std::as_bytes(pixels));
      if (std::exchange(piece_hashes_[y * pieces + piece], now) != now) has_changed[piece] = 1;
    }
  }
  std::vector<Rect> runs;
  for (int piece = 0; piece < pieces; ++piece) {
    if (has_changed[piece] == 0) continue;
    if (piece == 0 || has_changed[piece - 1] == 0)
      runs.push_back({piece * piece_width, band.y, 0, band.height});
    runs.back().width = std::min(runs.back().width + piece_width, band.width - runs.back().x);
  }
  return runs;
}

void Enlarger::scale_row(std::span<const Color> source, std::span<Color> target,
                         int first_column) const {
  // A fast path for the usual 2× scale, in a form that the compiler can vectorise.
  if (viewport_.place.width == 2 * viewport_.canvas.width) {
    const Color* const from = &source[first_column / 2];
    for (std::size_t x = 0; x < target.size() / 2; ++x)
      target[2 * x].argb = target[2 * x + 1].argb = from[x].argb;
    target.back() = from[(target.size() - 1) / 2];  // A window may be of odd width.
    return;
  }
  for (int x = 0; x < std::ssize(target); ++x) {
    const auto [first, share] = columns_[first_column + x];
    target[x] = share == 0 ? source[first] : blend(source[first], source[first + 1], share);
  }
}

Rect Enlarger::redraw(const Canvas& canvas, Rect changed, std::span<Color> window, int pitch) {
  const auto [width, height] = viewport_.canvas;
  const Rect& place = viewport_.place;
  const Point corner{changed.x * place.width / width, changed.y * place.height / height};
  const Point end{
      std::min(viewport_.window.width, (changed.right() * place.width + width - 1) / width),
      std::min(viewport_.window.height, (changed.bottom() * place.height + height - 1) / height)};
  const Rect area = Rect::at(place.corner() + corner, {end.x - corner.x, end.y - corner.y});
  const auto source_row = [&](int y) { return canvas.pixels().subspan(y * canvas.size().width); };
  for (int y = corner.y; y < end.y; ++y) {
    const auto [first, share] = rows_[y];
    const std::span target = window.subspan((place.y + y) * pitch + area.x, area.width);
    if (y > corner.y && share == 0 && rows_[y - 1].first == first &&
        rows_[y - 1].share_of_next == 0) {
      std::copy_n(target.data() - pitch, area.width, target.data());
      continue;
    }
    scale_row(source_row(first), target, corner.x);
    if (share == 0) continue;
    scale_row(source_row(first + 1), std::span(next_row_).first(area.width), corner.x);
    for (int x = 0; x < area.width; ++x) target[x] = blend(target[x], next_row_[x], share);
  }
  return area;
}

}  // namespace quartet
