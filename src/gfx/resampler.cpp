#include "gfx/resampler.h"

#include <algorithm>

#include "gfx/vectorised.h"

namespace quartet {
namespace {

QUARTET_VECTORISED void take_samples(std::span<const Color> source, const std::uint32_t* shares,
                                     Color* __restrict plain, Color* __restrict blends) {
  for (std::size_t x = 0; x + 1 < source.size(); ++x) {
    plain[x].argb = source[x].argb;
    blends[x].argb = blended(source[x], source[x + 1], shares[x]).argb;
  }
  plain[source.size() - 1] = source.back();
}

QUARTET_VECTORISED void pick_samples(const Color* __restrict samples, const int* __restrict picks,
                                     std::span<Color> target) {
  for (std::size_t x = 0; x < target.size(); ++x) target[x].argb = samples[picks[x]].argb;
}

QUARTET_VECTORISED void blend_rows(const Color* upper, const Color* lower, std::uint32_t share,
                                   std::span<Color> target) {
  for (std::size_t x = 0; x < target.size(); ++x)
    target[x].argb = blended(upper[x], lower[x], share).argb;
}

}  // namespace

// A window pixel averages a stretch around its middle. The stretch is as long as the smaller kind
// of pixel, so it never touches three canvas pixels.
std::vector<Resampler::Tap> Resampler::taps_for(int source_length, int length, int seen_length) {
  // In these units the middles of both kinds of pixel are whole numbers.
  const int canvas_pixel = 2 * length;
  const int window_pixel = 2 * source_length;
  const int stretch = std::min(canvas_pixel, window_pixel);
  std::vector<Tap> taps;
  for (int pixel = 0; pixel < seen_length; ++pixel) {
    const int start = pixel * window_pixel + (window_pixel - stretch) / 2;
    const int overhang = std::max(0, start % canvas_pixel + stretch - canvas_pixel);
    taps.push_back({start / canvas_pixel, whole_share * overhang / stretch});
  }
  return taps;
}

// The first of the taps that sample the canvas from `begin` up to `end`, and their number.
std::pair<int, int> Resampler::taps_touching(std::span<const Tap> taps, int begin, int end) {
  const auto last_of = [](Tap tap) { return tap.first + (tap.share_of_next > 0 ? 1 : 0); };
  const auto from = std::ranges::lower_bound(taps, begin, {}, last_of);
  const auto to = std::ranges::lower_bound(taps, end, {}, &Tap::first);
  return {static_cast<int>(from - taps.begin()), static_cast<int>(to - from)};
}

Resampler::Resampler(const Viewport& viewport)
    : columns_(taps_for(viewport.canvas.width, viewport.place.width, viewport.window.width)),
      rows_(taps_for(viewport.canvas.height, viewport.place.height, viewport.window.height)),
      shares_(viewport.canvas.width),
      samples_(2 * shares_.size()),
      blended_row_(columns_.size()) {
  for (const auto [first, share] : columns_) {
    if (share > 0) shares_[first] = share;
    picks_.push_back(share > 0 ? viewport.canvas.width + first : first);
  }
  scaled_rows_.fill(blended_row_);
}

Rect Resampler::area_showing(Rect part) const {
  const auto [x, width] = taps_touching(columns_, part.x, part.right());
  const auto [y, height] = taps_touching(rows_, part.y, part.bottom());
  return {x, y, width, height};
}

void Resampler::scale_row(std::span<const Color> source, int first_column,
                          std::span<Color> target) {
  const auto width = static_cast<int>(source.size());
  const int left = columns_[first_column].first;
  const int right = std::min(width, columns_[first_column + target.size() - 1].first + 2);
  take_samples(source.subspan(left, right - left), &shares_[left], &samples_[left],
               &samples_[width + left]);
  pick_samples(samples_.data(), &picks_[first_column], target);
}

void Resampler::draw(const Canvas& canvas, Rect area, Surface window) {
  const int width = canvas.size().width;
  int last_scaled = -1;
  const auto scaled_row = [&](int y) {
    const auto row = std::span(scaled_rows_[y % 2]).first(area.width);
    if (y > last_scaled) scale_row(canvas.pixels().subspan(y * width, width), area.x, row);
    last_scaled = std::max(last_scaled, y);
    return row;
  };
  const auto blend = std::span(blended_row_).first(area.width);
  for (int y = area.y; y < area.bottom(); ++y) {
    const auto [first, share] = rows_[y];
    const auto upper = scaled_row(first);
    if (share > 0) blend_rows(upper.data(), scaled_row(first + 1).data(), share, blend);
    window.write({area.x, y}, share > 0 ? blend : upper);
  }
}

}  // namespace quartet
