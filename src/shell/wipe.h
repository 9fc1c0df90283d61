#pragma once

#include "gfx/canvas.h"

namespace quartet {

/// The transition between two screens: the old picture breaks into squares that shrink away.
class Wipe {
 public:
  void start(const Canvas& old_picture);
  void skip() { old_picture_ = Canvas(); }
  bool running() const { return !old_picture_.bounds().empty(); }

  void tick();
  /// Draws what is left of the old picture over the new one.
  void draw(Canvas& canvas);

 private:
  Canvas old_picture_;
  int age_ticks_ = 0;
};

}  // namespace quartet
