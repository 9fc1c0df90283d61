#include "shell/wipe.h"
#include "gfx/sprites.h"

namespace quartet {
namespace {

constexpr int square_side = 20;  // px
constexpr int shrink_ticks = 5;  // How long one square takes to vanish.
constexpr int sweep_ticks = 8;   // From the first square's start to the last one's.

}  // namespace

void Wipe::start(const Canvas& old_picture) {
  old_picture_ = old_picture;
  age_ticks_ = 1;
}

void Wipe::tick() {
  if (running() && ++age_ticks_ >= sweep_ticks + shrink_ticks) skip();
}

void Wipe::draw(Canvas& canvas) {
  if (running() && old_picture_.size() != canvas.size())
    old_picture_ = resized(old_picture_, canvas.size());
  const auto [width, height] = old_picture_.size();
  for (int y = 0; y < height; y += square_side) {
    for (int x = 0; x < width; x += square_side) {
      const int age = std::max(0, age_ticks_ - sweep_ticks * (x + y) / (width + height));
      const Rect square{x, y, square_side, square_side};
      const Canvas::Clip clip(canvas, square.inset(age * square_side / 2 / shrink_ticks));
      canvas.draw(old_picture_, {});
    }
  }
}

}  // namespace quartet
