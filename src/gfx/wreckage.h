#pragma once

#include <vector>

#include "core/random.h"
#include "gfx/canvas.h"

namespace quartet {

/// Pictures that have broken into pieces, which fly apart, fall and crumble.
class Wreckage {
 public:
  /// `speed` is that of the outermost pieces, in px per tick.
  void shatter(const Canvas& picture, Point centre, int pieces, float speed);
  void tick();
  void draw(Canvas& canvas, Point origin, float progress = 1) const;

 private:
  struct Piece {
    Canvas picture;
    float x, y, speed_x, speed_y;
    int ticks_left;
  };

  std::vector<Piece> pieces_;
  Random random_;
};

}  // namespace quartet
