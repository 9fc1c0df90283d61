#include "gfx/picture.h"

#include <utility>

#include "gfx/vectorised.h"

namespace quartet {

Canvas& Picture::open_fine(Rect hole) {
  if (const Size size = canvas.size() * fine_factor; fine_.size() != size) fine_ = Canvas(size);
  canvas.fill(hole, Color{});
  is_fine_open_ = true;
  return fine_;
}

QUARTET_VECTORISED void Picture::finish() {
  shows_fine_ = std::exchange(is_fine_open_, false);
  if (!shows_fine_) return;
  for (int y = 0; y < fine_.size().height; ++y) {
    const auto over = canvas.row(canvas.bounds(), y / fine_factor);
    const auto under = fine_.row(fine_.bounds(), y);
    for (std::size_t x = 0; x < over.size(); ++x) {
      const std::uint32_t pixel = over[x].argb;
      for (std::size_t part = fine_factor * x; part < fine_factor * (x + 1); ++part)
        under[part].argb = pixel == 0 ? under[part].argb : pixel;
    }
  }
}

}  // namespace quartet
