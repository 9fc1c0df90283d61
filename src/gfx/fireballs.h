#pragma once

#include <span>

#include "core/random.h"
#include "gfx/canvas.h"

namespace quartet {

/// A ball of fire that flashes, burns down and ends as smoke.
struct Fireball {
  static constexpr int life_ticks = 30;

  Point centre;
  int side = 0;  ///< About how wide it gets, in px.
  int age_ticks = 0;
  Random shape;
};

/// Draws them a colour at a time, so that neighbours merge into one cloud.
void draw_fireballs(Canvas& canvas, std::span<const Fireball> fireballs);

}  // namespace quartet
