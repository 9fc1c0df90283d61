#include "gfx/packed_picture.h"

#include <algorithm>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace quartet {
namespace {

constexpr int pairs_per_page = 256;

}  // namespace

class PackedPicture::Packer {
 public:
  explicit Packer(PackedPicture& packed) : packed_(packed) {}

  void add_run(Point start, std::span<const Color> pixels) {
    const int length = static_cast<int>(pixels.size());
    for (int done = 0; done < length; done += 2) {
      const int index = index_of({pixels[done], pixels[std::min(done + 1, length - 1)]});
      const auto page = static_cast<std::int16_t>(index / pairs_per_page);
      if (done == 0 || packed_.pixel_runs_.back().page != page)
        packed_.pixel_runs_.push_back({static_cast<std::int16_t>(start.x + done),
                                       static_cast<std::int16_t>(start.y), 0, page});
      PixelRun& run = packed_.pixel_runs_.back();
      run.length = static_cast<std::int16_t>(run.length + std::min(2, length - done));
      packed_.bytes_.push_back(static_cast<std::uint8_t>(index % pairs_per_page));
    }
  }

 private:
  // Finds the pair on the last page, or adds it. Searching the page for every pair would delay the
  // first frame, so a small hash table remembers where each was last found.
  int index_of(const PixelPair& pair) {
    std::vector<PixelPair>& pairs = packed_.pairs_;
    const int count = static_cast<int>(pairs.size());
    const int page_start = std::max(0, count - 1) / pairs_per_page * pairs_per_page;
    int& index = last_found_[(pair[0].argb * 31 + pair[1].argb) % last_found_.size()];
    if (index >= page_start && index < count && pairs[index] == pair) return index;
    index =
        static_cast<int>(std::find(pairs.begin() + page_start, pairs.end(), pair) - pairs.begin());
    if (index == count) pairs.push_back(pair);
    return index;
  }

  PackedPicture& packed_;
  std::array<int, 1021> last_found_{};
};

PackedPicture::PackedPicture(const Canvas& picture) {
  Packer packer(*this);
  const auto [width, height] = picture.size();
  for (int y = 0; y < height; ++y) {
    const std::span<const Color> row = picture.pixels().subspan(y * width, width);
    for (auto end = row.begin(); end != row.end();) {
      const auto start =
          std::find_if(end, row.end(), [](Color color) { return !color.is_clear(); });
      end = std::find(start, row.end(), Color{});
      packer.add_run({static_cast<int>(start - row.begin()), y}, {start, end});
    }
  }
  pixel_runs_.shrink_to_fit();
  bytes_.shrink_to_fit();
}

void PackedPicture::draw(Canvas& canvas, Point corner) const {
  const Rect seen = canvas.clip().moved(Point{} - corner);
  if (seen.empty()) return;
  Color* const first_seen = canvas.row(canvas.clip(), canvas.clip().y).data();
  const int pitch = canvas.size().width;
  const std::uint8_t* next = bytes_.data();
  for (const auto [x, y, length, page] : pixel_runs_) {
    const std::uint8_t* from = std::exchange(next, next + (length + 1) / 2);
    const int left = std::max<int>(x, seen.x);
    int count = std::min(x + length, seen.right()) - left;
    if (count <= 0 || y < seen.y || y >= seen.bottom()) continue;
    const PixelPair* const pairs = &pairs_[std::size_t{pairs_per_page} * page];
    Color* to = first_seen + (y - seen.y) * pitch + (left - seen.x);
    from += (left - x) / 2;
    if ((left - x) % 2 == 1) {
      *to++ = pairs[*from++][1];
      --count;
    }
    // Four pixels at a time, which the compiler merges into one store.
    for (; count >= 4; count -= 4, from += 2, to += 4) {
      const std::array four{pairs[from[0]], pairs[from[1]]};
      static_assert(std::is_trivially_copyable_v<Color>);
      std::memcpy(static_cast<void*>(to), four.data(), sizeof four);
    }
    for (int pixel = 0; pixel < count; ++pixel) to[pixel] = pairs[from[pixel / 2]][pixel % 2];
  }
}

}  // namespace quartet
